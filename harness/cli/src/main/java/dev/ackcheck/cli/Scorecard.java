package dev.ackcheck.cli;

import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.nightly.BaselineFile;
import dev.ackcheck.selfcheck.ContractRun;
import dev.ackcheck.selfcheck.Twin;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a selfcheck found on each broker, and its exit code. */
final class Scorecard {
    private enum State {
        PASSED,
        SKIPPED,
        UNPROVED,
        FAILED
    }

    private record Line(State state, String broker, String check, String words, List<String> details) {}

    private final List<Line> lines = new ArrayList<>();
    private boolean skippedWhatWasAsked;

    void skipped(String broker, String why, boolean askedFor) {
        lines.add(new Line(State.SKIPPED, broker, "all", why, List.of()));
        skippedWhatWasAsked |= askedFor;
    }

    /** Returns whether it passed. */
    boolean contract(String broker, ContractRun run) {
        State state = !run.failures().isEmpty()
                ? State.FAILED
                : run.obstacle().isPresent() || run.passed() == 0 ? State.UNPROVED : State.PASSED;
        lines.add(new Line(
                state,
                broker,
                "contract",
                run.obstacle().isPresent()
                        ? "The server did not start."
                        : "%d passed, %d failed, %d skipped"
                                .formatted(
                                        run.passed(),
                                        run.failures().size(),
                                        run.skips().size()),
                Stream.of(run.obstacle().stream(), run.failures().stream(), run.skips().stream())
                        .flatMap(details -> details)
                        .toList()));
        if (state != State.PASSED) {
            lines.add(new Line(State.SKIPPED, broker, "targets", "The contract must pass first.", List.of()));
        }
        return state == State.PASSED;
    }

    void twins(String broker, List<Result> results) {
        for (Twin twin : Twin.values()) {
            Optional<Result> result = results.stream()
                    .filter(found -> found.target().equals(twin.targetOn(broker)))
                    .findFirst();
            lines.add(result.map(found -> judged(broker, twin, found))
                    .orElse(new Line(State.FAILED, broker, twin.label(), "It got no verdict.", List.of())));
        }
    }

    private static Line judged(String broker, Twin twin, Result result) {
        String words = Twin.ORACLE + " is " + result.verdict();
        if (result.verdict() == twin.due()) {
            return new Line(State.PASSED, broker, twin.label(), words + ", as it should be", List.of());
        }
        boolean wrong = result.verdict() == Verdict.CONFIRMED
                || result.verdict() == Verdict.REFUTED
                || ExitCode.of(List.of(result), true, BaselineFile.NONE) == ExitCode.HARNESS_FAILED;
        return new Line(
                wrong ? State.FAILED : State.UNPROVED,
                broker,
                twin.label(),
                words + ", and should be " + twin.due(),
                List.of(result.summary()));
    }

    String text(String provider) {
        return ConsoleReport.plain(lines.stream()
                .sorted(Comparator.comparing(Line::broker))
                .map(line -> "%-9s %-14s %-9s %s\n%s"
                        .formatted(
                                line.state().name().toLowerCase(Locale.ROOT),
                                line.broker(),
                                line.check(),
                                line.words(),
                                line.details().stream()
                                        .map(detail -> detail.indent(4))
                                        .collect(Collectors.joining())))
                .collect(Collectors.joining("", "\nSelfcheck on the " + provider + " provider:\n", "")));
    }

    /** Never 1, since a confirmed target is here the right answer. */
    int exitCode() {
        if (has(State.FAILED)) {
            return ExitCode.HARNESS_FAILED;
        }
        return has(State.UNPROVED) || skippedWhatWasAsked ? ExitCode.UNDECIDED : ExitCode.CLEAN;
    }

    private boolean has(State state) {
        return lines.stream().anyMatch(line -> line.state() == state);
    }
}
