package dev.ackcheck.reports.formats;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Asides;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A job summary: the grid of targets and oracles, and then all that needs attention. */
public final class Markdown {
    private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~#!$@]");

    private Markdown() {}

    static String of(ResultsFile run, @Nullable BaselineFile baseline) {
        StringBuilder page = new StringBuilder("# Ackcheck\n\n" + ConsoleReport.totals(run) + ".\n\n");
        if (baseline != null) {
            baseline.changes(run.results())
                    .forEach(line -> page.append("- ").append(text(line)).append('\n'));
            page.append('\n');
        }
        Map<String, Result> byId = run.byId();
        List<Oracle> ran = run.results().stream()
                .filter(result -> result.verdict() != Verdict.NOT_APPLICABLE)
                .map(Result::oracle)
                .distinct()
                .sorted()
                .toList();
        row(page, ran, "Target", Oracle::toString);
        row(page, ran, "---", oracle -> "---");
        run.results().stream()
                .map(Result::target)
                .distinct()
                .forEach(target -> row(page, ran, text(target), oracle -> cell(byId.get(Result.idOf(target, oracle)))));
        run.results().stream()
                .map(result -> result.broker().caveat())
                .filter(Objects::nonNull)
                .distinct()
                .forEach(caveat -> page.append('\n').append(text(caveat)).append('\n'));
        Asides.ofPage(run).forEach(aside -> page.append("\n## ")
                .append(aside.title())
                .append("\n\n")
                .append(aside.lines().stream()
                        .map(line -> "- " + text(line) + "\n")
                        .collect(joining())));
        for (Result result : ConsoleReport.needingAttention(run)) {
            page.append("\n## ").append(text(ConsoleReport.headline(result))).append("\n\n");
            // An indented block is literal, and nothing in it can close it.
            page.append(ConsoleReport.details(result, Path.of(""))
                    .lines()
                    .skip(1)
                    .collect(joining("\n"))
                    .indent(4));
        }
        return page.toString();
    }

    private static void row(StringBuilder page, List<Oracle> oracles, String head, Function<Oracle, String> cell) {
        page.append(Stream.concat(Stream.of(head), oracles.stream().map(cell)).collect(joining(" | ", "| ", " |\n")));
    }

    private static String cell(@Nullable Result result) {
        if (result == null) {
            return "not run";
        }
        return result.verdict() == Verdict.CONFIRMED ? "**CONFIRMED**" : ConsoleReport.lower(result.verdict());
    }

    /** On one line, and with no markup of its own. */
    public static String text(String text) {
        return MARKUP.matcher(ConsoleReport.plain(text).replaceAll("\\s+", " ")).replaceAll("\\\\$0");
    }
}
