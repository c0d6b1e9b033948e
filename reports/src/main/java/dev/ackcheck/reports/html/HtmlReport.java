package dev.ackcheck.reports.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.samskivert.mustache.Mustache;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.reports.Asides;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One page that needs no other file: the grid, and each play as a diagram beside the target's output. */
public record HtmlReport(ResultsFile run, Path folder) {
    public static final String NAME = "report.html";
    private static final int OUTPUT_BYTES = 16 << 10;

    public void write() throws IOException {
        try (Reader template = new InputStreamReader(
                        requireNonNull(HtmlReport.class.getResourceAsStream("page.mustache")), UTF_8);
                Writer page = new BufferedWriter(
                        new OutputStreamWriter(Files.newOutputStream(folder.resolve(NAME)), UTF_8))) {
            Mustache.compiler().emptyStringIsFalse(true).compile(template).execute(model(), page);
        }
    }

    private Map<String, Object> model() {
        Map<String, Result> byId = run.byId();
        List<Oracle> columns = run.results().stream()
                .filter(Result::wholeOracle)
                .map(Result::oracle)
                .distinct()
                .sorted()
                .toList();
        // Lazily, so that only one result's histories are in memory at a time.
        Iterable<Map<String, Object>> sections =
                () -> Stream.concat(ConsoleReport.needingAttention(run).stream(), run.results().stream())
                        .distinct()
                        .toList()
                        .stream()
                        .map(this::section)
                        .iterator();
        return Map.of(
                "totals",
                ConsoleReport.totals(run),
                "oracles",
                columns.stream()
                        .map(oracle -> Map.of("id", oracle.toString(), "title", oracle.title()))
                        .toList(),
                "grid",
                run.results().stream()
                        .filter(Result::wholeOracle)
                        .map(Result::target)
                        .distinct()
                        .map(target -> Map.of(
                                "target",
                                target,
                                "cells",
                                columns.stream()
                                        .map(oracle -> cell(byId.get(Result.idOf(target, oracle))))
                                        .toList()))
                        .toList(),
                "notRun",
                Stream.of(Oracle.values())
                        .filter(oracle -> !columns.contains(oracle))
                        .map(Oracle::toString)
                        .collect(joining(", ")),
                "asides",
                Asides.ofPage(run).stream()
                        .map(aside -> Map.of("title", aside.title(), "lines", aside.lines()))
                        .toList(),
                "results",
                sections);
    }

    private static Map<String, Object> cell(@Nullable Result result) {
        return result == null ? Map.of("anchor", "") : Map.of("anchor", result.id(), "verdict", result.verdict());
    }

    private Map<String, Object> section(Result result) {
        Result.PlayResult lead = result.plays().stream()
                .filter(play -> result.severity() != null && result.summary().startsWith(play.summary()))
                .findFirst()
                .orElse(null);
        boolean listsPlays =
                result.wholeOracle() && result.severity() == null && result.verdict() != Verdict.INCONCLUSIVE;
        return Map.of(
                "anchor", result.id(),
                "verdict", result.verdict(),
                "target", result.target(),
                "title", result.title(),
                "summary",
                        listsPlays
                                ? Objects.requireNonNullElse(result.broker().caveat(), "")
                                : ConsoleReport.plain(result.summary()),
                "facts", facts(result),
                "plays",
                        result.plays().stream()
                                .map(play -> Map.of(
                                        "name", play.label(),
                                        "verdict", play.verdict(),
                                        "open", play.equals(lead),
                                        "told", play.equals(lead) ? "" : ConsoleReport.plain(play.summary()),
                                        "diagram",
                                                Stream.ofNullable(play.history())
                                                        .map(this::diagram)
                                                        .toList()))
                                .toList());
    }

    private static List<Map<String, String>> facts(Result result) {
        Severity severity = result.severity();
        Stream<Map.Entry<String, String>> ofFinding = severity == null
                ? Stream.of()
                : Stream.of(
                        Map.entry("Where", Location.of(result) + " (" + ConsoleReport.lower(severity) + ")"),
                        Map.entry("Why", result.broker().cite(result.rule())),
                        Map.entry("Fix", String.valueOf(result.fix())),
                        Map.entry("Replay", result.replay()));
        return Stream.concat(
                        ofFinding,
                        Stream.ofNullable(result.bounds()).map(bounds -> Map.entry("Bounds", bounds.sentence())))
                .map(fact -> Map.of("key", fact.getKey(), "value", ConsoleReport.plain(fact.getValue())))
                .toList();
    }

    private Map<String, Object> diagram(String file) {
        try {
            History history = HistoryFile.read(folder.resolve(file));
            Story story = new Story(history);
            Map<String, Object> model = new HashMap<>(new Diagram(story.steps())
                    .model(
                            story.message().isEmpty()
                                    ? "No message was sent"
                                    : "What happened to message " + story.message() + ", from top to bottom",
                            output(folder.resolve(HistoryFile.outputOf(file)))));
            model.put("plots", Plot.of(history));
            model.put("attempts", AttemptPlot.of(history));
            return model;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String output(Path log) throws IOException {
        if (!Files.exists(log) || Files.size(log) == 0) {
            return "(none)";
        }
        try (InputStream in = Files.newInputStream(log)) {
            long skipped = in.skip(Math.max(0, Files.size(log) - OUTPUT_BYTES));
            return (skipped > 0 ? "(only the end of " + log.getFileName() + ")\n" : "")
                    + ConsoleReport.plain(new String(in.readAllBytes(), UTF_8));
        }
    }
}
