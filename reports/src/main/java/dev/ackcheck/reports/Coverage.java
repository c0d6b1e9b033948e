package dev.ackcheck.reports;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Whether one oracle of the catalog was checked on one target, so that silence never reads as a pass. */
public record Coverage(String target, Oracle oracle, String status) {
    static final String CHECKED = "checked";

    static List<Coverage> of(List<Result> results) {
        Map<String, Map<Oracle, Verdict>> verdicts = new LinkedHashMap<>();
        results.stream().filter(Result::wholeOracle).forEach(result -> verdicts.computeIfAbsent(
                        result.target(), target -> new EnumMap<>(Oracle.class))
                .put(result.oracle(), result.verdict()));
        List<Coverage> coverage = new ArrayList<>();
        verdicts.forEach((target, judged) -> {
            for (Oracle oracle : Oracle.values()) {
                Verdict verdict = judged.get(oracle);
                coverage.add(new Coverage(target, oracle, verdict == null ? "not run" : status(verdict)));
            }
        });
        return coverage;
    }

    private static String status(Verdict verdict) {
        return switch (verdict) {
            case CONFIRMED, REFUTED, ACCEPTED -> CHECKED;
            case INCONCLUSIVE -> "inconclusive";
            case BLOCKED -> "blocked";
            case NOT_APPLICABLE -> "not applicable";
        };
    }
}
