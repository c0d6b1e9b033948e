package dev.ackcheck.reports;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.ShellWord;
import dev.ackcheck.oracles.Verdict;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Results as plain text. */
public final class ConsoleReport {
    /** Ends the commands that repeat an isolated run. */
    public static final String ISOLATE = " --isolate";

    // A target's output is quoted in summaries, and must not drive the reader's terminal.
    private static final Pattern CONTROL = Pattern.compile("\\e\\[[0-9;]*m|[\\p{Cc}&&[^\\n\\t]]");

    private ConsoleReport() {}

    public static String plain(String text) {
        return CONTROL.matcher(text).replaceAll("");
    }

    public static String headline(Result result) {
        String detail = result.severity() != null
                ? result.symptoms().stream().map(ConsoleReport::lower).collect(joining(", ")) + "; "
                        + lower(result.severity())
                : result.cause() != null ? result.cause().code() : "";
        return "%s  %s  %s%s%s"
                .formatted(
                        result.verdict(),
                        result.target(),
                        result.title(),
                        detail.isEmpty() ? "" : "  (" + detail + ")",
                        result.bounds() != null && result.bounds().quick() ? "  [quick]" : "");
    }

    /** All that a reader needs to act on one result. */
    public static String details(Result result, Path folder) {
        StringBuilder text = new StringBuilder(headline(result))
                .append('\n')
                .append(result.summary().indent(2));
        if (result.severity() != null) {
            text.append('\n')
                    .append(String.join("\n", result.evidence()).indent(2))
                    .append('\n');
            field(text, "Where", result.location());
            result.plays().stream()
                    .filter(play -> play.verdict() == result.verdict()
                            && !play.effects().isEmpty())
                    .forEach(play -> field(text, "Counts", counts(play)));
            field(text, "Rule", result.broker().cite(result.rule()));
            field(text, "Fix", String.valueOf(result.fix()));
            field(text, "Replay", result.replay());
            result.plays().stream()
                    .map(Result.PlayResult::schedule)
                    .filter(schedule -> schedule != null && result.wholeOracle())
                    .findFirst()
                    .ifPresent(schedule -> field(
                            text,
                            "One play",
                            replay(folder, schedule) + (result.replay().endsWith(ISOLATE) ? ISOLATE : "")));
        }
        if (result.bounds() != null) {
            field(text, "Bounds", result.reach());
        }
        result.plays().stream()
                .filter(play -> play.verdict() == result.verdict())
                .map(Result.PlayResult::history)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(history ->
                        field(text, "History", folder.resolve(history) + " (the target's output is beside it)"));
        return plain(text.toString());
    }

    public static String replay(Path folder, String schedule) {
        return "ackcheck replay " + ShellWord.of(folder.resolve(schedule).toString());
    }

    /** The outcome of a search or a replay, and each thing that it tried. */
    public static String inquiry(Result result, Path folder) {
        return "\n" + details(result, folder) + "\nTried\n" + plain(plays(result));
    }

    static String plays(Result result) {
        int width =
                result.plays().stream().mapToInt(play -> play.label().length()).reduce(18, Math::max);
        return result.plays().stream()
                .map(play -> ("         %-" + width + "s %s%s\n").formatted(play.label(), play.verdict(), reason(play)))
                .collect(joining());
    }

    /** What needs attention, and then the coverage block. */
    public static String closing(ResultsFile run, Path folder, boolean verbose) {
        return needingAttention(run).stream()
                        .map(result -> "\n" + details(result, folder))
                        .collect(joining())
                + (run.candidates() == null || run.candidates().isEmpty() ? "" : plain(listed(run.candidates())))
                + Asides.of(run).stream()
                        .map(aside -> plain("\n" + aside.title() + "\n"
                                + String.join("\n", aside.lines()).indent(2)))
                        .collect(joining())
                + "\nCoverage\n" + plain(verbose ? CoverageBlock.of(run) : CoverageBlock.brief(run)) + "\n"
                + totals(run) + ". Results: "
                + folder.resolve(ResultsFile.NAME) + "\n";
    }

    /** The findings, worst first, and then what is inconclusive. */
    public static List<Result> needingAttention(ResultsFile run) {
        // A failed control gives every oracle of its target the same summary.
        Set<String> told = new HashSet<>();
        return Stream.concat(
                        run.results().stream()
                                .filter(result -> result.verdict() == Verdict.CONFIRMED)
                                .sorted(Comparator.comparing(result -> requireNonNull(result.severity()))),
                        run.results().stream()
                                .filter(result -> result.verdict() == Verdict.INCONCLUSIVE
                                        && told.add(result.target() + result.summary())))
                .toList();
    }

    public static String totals(ResultsFile run) {
        Map<Verdict, Long> totals = run.results().stream()
                .collect(Collectors.groupingBy(Result::verdict, TreeMap::new, Collectors.counting()));
        return totals.isEmpty()
                ? "Nothing was run"
                : totals.entrySet().stream()
                        .map(total -> total.getValue() + " " + lower(total.getKey()))
                        .collect(joining(", "));
    }

    public static String candidates(List<CandidateResult> ranked, Path written) {
        return plain(listed(ranked) + "\n" + ranked.size() + " candidate(s), written back to " + written + "\n");
    }

    private static String listed(List<CandidateResult> ranked) {
        return ranked.stream()
                .map(candidate -> "  %s  %s  %s\n%s"
                        .formatted(
                                candidate.id(),
                                candidate.label(),
                                Objects.requireNonNullElse(candidate.location(), ""),
                                candidate.reason().indent(6)))
                .collect(joining("", "\nCandidates\n", ""));
    }

    private static String reason(Result.PlayResult play) {
        if (play.cause() == Cause.PROVISIONAL) {
            return play.history() == null
                    ? ": " + play.summary()
                    : ": nothing within the short windows, and not played patiently";
        }
        if (play.verdict() == Verdict.NOT_APPLICABLE || play.verdict() == Verdict.BLOCKED) {
            return ": " + play.summary();
        }
        return play.cause() == null ? "" : ": " + play.cause().code();
    }

    private static String counts(Result.PlayResult play) {
        return play.effects().entrySet().stream()
                .map(effect -> "%s %d lost, %d duplicated"
                        .formatted(
                                effect.getKey(),
                                effect.getValue().lost(),
                                effect.getValue().duplicated()))
                .collect(joining("; ", play.label() + ": ", ""));
    }

    private static void field(StringBuilder text, String label, String value) {
        text.append("  %-8s %s\n".formatted(label, value));
    }

    /** A constant as words. */
    public static String lower(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
