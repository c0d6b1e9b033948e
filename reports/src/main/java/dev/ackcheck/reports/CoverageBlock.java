package dev.ackcheck.reports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The console's list of every oracle and play of every target. */
final class CoverageBlock {
    private record Row(Oracle oracle, String status, String plays) {
        /** Oracles that went unchecked in the same way share their lines. */
        List<Object> likeness() {
            return status.equals(Coverage.CHECKED) ? List.of(oracle) : List.of(status, plays);
        }
    }

    private CoverageBlock() {}

    static String of(ResultsFile run) {
        Map<String, Result> byId = run.byId();
        Map<String, List<Row>> byTarget = run.coverage().stream()
                .collect(groupingBy(Coverage::target, LinkedHashMap::new, mapping(cell -> row(cell, byId), toList())));
        StringBuilder text = new StringBuilder();
        byTarget.forEach((target, rows) -> {
            text.append("  ").append(target).append(caveat(run, target)).append('\n');
            rows.stream()
                    .collect(groupingBy(Row::likeness, LinkedHashMap::new, toList()))
                    .values()
                    .forEach(alike -> text.append(lines(alike)));
        });
        return text.toString();
    }

    /** A line for each status. Only an oracle that is blocked says why, since the user can lift that. */
    static String brief(ResultsFile run) {
        Map<String, Result> byId = run.byId();
        StringBuilder text = new StringBuilder();
        run.coverage().stream()
                .collect(groupingBy(Coverage::target, LinkedHashMap::new, toList()))
                .forEach((target, cells) -> {
                    text.append("  ").append(target).append(caveat(run, target)).append('\n');
                    cells.stream()
                            .collect(groupingBy(
                                    Coverage::status,
                                    TreeMap::new,
                                    mapping(cell -> cell.oracle().toString(), joining(", "))))
                            .forEach((status, oracles) -> text.append("    %-15s %s\n".formatted(status, oracles)));
                    cells.stream()
                            .flatMap(cell -> Stream.ofNullable(byId.get(Result.idOf(target, cell.oracle()))))
                            .filter(result -> result.verdict() == Verdict.BLOCKED)
                            .forEach(result -> result.plays().stream()
                                    .filter(play -> play.verdict() == Verdict.BLOCKED)
                                    .limit(1)
                                    .forEach(play ->
                                            text.append("      " + result.oracle() + ": " + play.summary() + "\n")));
                });
        return text.toString();
    }

    private static Row row(Coverage cell, Map<String, Result> byId) {
        Result result = byId.get(Result.idOf(cell.target(), cell.oracle()));
        return new Row(cell.oracle(), cell.status(), result == null ? "" : ConsoleReport.plays(result));
    }

    private static String lines(List<Row> alike) {
        Row first = alike.get(0);
        String heading = alike.size() == 1
                ? "%-25s %s".formatted(first.oracle() + " " + first.oracle().title(), first.status())
                : alike.stream().map(row -> row.oracle().toString()).collect(joining(", ", first.status() + ": ", ""));
        return "    " + heading + "\n" + first.plays();
    }

    private static String caveat(ResultsFile run, String target) {
        return run.results().stream()
                .filter(result ->
                        result.target().equals(target) && result.broker().caveat() != null)
                .findFirst()
                .map(result -> ": " + result.broker().caveat())
                .orElse("");
    }
}
