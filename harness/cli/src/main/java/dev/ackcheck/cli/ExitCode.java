package dev.ackcheck.cli;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a script can rely on. */
final class ExitCode {
    static final int CLEAN = 0;
    static final int CONFIRMED = 1;
    static final int BAD_INPUT = 2;
    static final int UNDECIDED = 3;
    static final int HARNESS_FAILED = 4;

    private ExitCode() {}

    /** A blocked oracle leaves the run undecided only if the user asked for it by name. */
    static int of(List<Result> results, boolean oraclesNamed, BaselineFile baseline) {
        Set<Verdict> verdicts = results.stream()
                .filter(result -> baseline.changeOf(result) != BaselineFile.Change.KNOWN)
                .map(Result::verdict)
                .collect(Collectors.toSet());
        if (results.stream()
                .flatMap(result -> result.plays().stream())
                .anyMatch(play -> play.cause() == Cause.HARNESS_FAILED)) {
            return HARNESS_FAILED;
        }
        if (verdicts.contains(Verdict.CONFIRMED)) {
            return CONFIRMED;
        }
        boolean judged = results.stream()
                .map(Result::verdict)
                .anyMatch(Set.of(Verdict.REFUTED, Verdict.ACCEPTED, Verdict.CONFIRMED)::contains);
        return !judged
                        || verdicts.contains(Verdict.INCONCLUSIVE)
                        || (oraclesNamed && verdicts.contains(Verdict.BLOCKED))
                ? UNDECIDED
                : CLEAN;
    }

    /** A run is not clean while a candidate is unconfirmed. */
    static int with(List<CandidateResult> candidates, int code) {
        return code == CLEAN
                        && candidates.stream()
                                .anyMatch(outcome -> outcome.status() == CandidateResult.Status.UNCONFIRMED)
                ? UNDECIDED
                : code;
    }
}
