package dev.ackcheck.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.acceptance.CallCell;
import dev.ackcheck.acceptance.Cell;
import dev.ackcheck.acceptance.EngineRun;
import dev.ackcheck.acceptance.Expectation;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Counts right, inconclusive and wrong verdicts over the broken and fixed targets. Every run counts, and none is reused. */
class AccuracyBenchmark {
    private static final int ROUNDS = Integer.getInteger("ackcheck.rounds", 2);
    private static final Pattern SETS = Pattern.compile(System.getProperty("ackcheck.sets", ".*"));
    private static final Set<Verdict> DECIDED = Set.of(Verdict.CONFIRMED, Verdict.REFUTED);
    private static final int JOBS_THAT_MOSTLY_WAIT = 6;

    private record Outcome(Expectation target, Result result) {
        boolean right() {
            return result.verdict() == target.verdict();
        }

        boolean wrongly(Verdict verdict) {
            return !right() && result.verdict() == verdict;
        }

        boolean undecided() {
            return !DECIDED.contains(result.verdict());
        }
    }

    private final Table table = new Table(
            "Verdicts", "Targets", "How", "Runs", "Right", "Inconclusive", "Wrong CONFIRMED", "Wrong REFUTED");
    private final List<Outcome> all = new ArrayList<>();

    @Test
    void measure() throws IOException {
        Map<String, List<Expectation>> sets = new LinkedHashMap<>();
        sets.put("examples", Expectation.under(Expectation.ROOT.resolve("examples")));
        sets.put("field", Expectation.under(Path.of("src/test/field")));
        sets.put("timers", Expectation.under(Path.of("src/test/timers")));
        sets.put("calls", Cell.write(CallCell.all(), CallCell::name, CallCell::targetFile));
        sets.put("matrix", Cell.write(Cell.all(), Cell::name, Cell::targetFile));
        sets.replaceAll((name, targets) -> targets.stream()
                .filter(target -> DECIDED.contains(target.verdict()))
                .toList());
        List<Expectation> killed = sets.get("matrix").stream()
                .filter(target -> target.target().matches(".*-V29[12](-acks-first|-no-key|-ships)?"))
                .toList();
        sets.keySet().removeIf(SETS.asMatchPredicate().negate());
        Map<List<String>, List<Outcome>> rows = new TreeMap<>(Comparator.comparing(List::toString));
        for (int round = 1; round <= ROUNDS; round++) {
            boolean busy = round % 2 == 0;
            for (Map.Entry<String, List<Expectation>> set : sets.entrySet()) {
                try (BusyCores spinning = new BusyCores(busy)) {
                    rows.computeIfAbsent(List.of(set.getKey(), busy ? "busy" : "idle"), row -> new ArrayList<>())
                            .addAll(run(
                                    "accuracy-" + set.getKey() + "-" + round, set.getValue(), false, EngineRun.JOBS));
                }
            }
        }
        rows.forEach((row, outcomes) -> add(row.get(0), row.get(1), outcomes));
        if (sets.containsKey("matrix")) {
            add("matrix, V291 and V292", "`--real-time`", run("matrix-real-time", killed, true, JOBS_THAT_MOSTLY_WAIT));
        }
        table.print();
        all.stream()
                .filter(outcome -> !outcome.right())
                .forEach(outcome -> System.out.println(
                        outcome.target().id() + ": " + outcome.result().summary()));
        assertThat(all)
                .filteredOn(outcome -> !outcome.right() && !outcome.undecided())
                .isEmpty();
        assertThat(all).filteredOn(Outcome::undecided).hasSizeLessThanOrEqualTo(all.size() / 100);
    }

    private static List<Outcome> run(String name, List<Expectation> targets, boolean realTime, int jobs) {
        Map<String, Result> results =
                EngineRun.of(name, targets, realTime, jobs).results();
        return targets.stream()
                .map(target -> new Outcome(target, results.get(target.id())))
                .toList();
    }

    private void add(String targets, String how, List<Outcome> outcomes) {
        all.addAll(outcomes);
        table.row(
                outcomes.stream().map(Outcome::target).distinct().count() + " " + targets,
                how,
                outcomes.size(),
                outcomes.stream().filter(Outcome::right).count(),
                outcomes.stream().filter(Outcome::undecided).count(),
                outcomes.stream()
                        .filter(outcome -> outcome.wrongly(Verdict.CONFIRMED))
                        .count(),
                outcomes.stream()
                        .filter(outcome -> outcome.wrongly(Verdict.REFUTED))
                        .count());
    }
}
