package dev.ackcheck.reports;

import dev.ackcheck.oracles.Verdict;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** What a report lists apart from the verdicts. */
public final class Asides {
    public record Aside(String title, List<String> lines) {}

    private Asides() {}

    /** With what the console tells in its own way. */
    public static List<Aside> ofPage(ResultsFile run) {
        Aside unjudged = new Aside(
                "Not judged",
                run.unjudged().entrySet().stream()
                        .map(program -> program.getKey() + ": "
                                + program.getValue().lines().findFirst().orElse(""))
                        .toList());
        Aside candidates = new Aside(
                "Candidates",
                Objects.requireNonNullElse(run.candidates(), List.<CandidateResult>of()).stream()
                        .map(candidate -> "%s, %s%s: %s"
                                .formatted(
                                        candidate.id(),
                                        candidate.label(),
                                        candidate.location() == null ? "" : ", " + candidate.location(),
                                        candidate.reason().lines().findFirst().orElse("")))
                        .toList());
        return Stream.concat(
                        Stream.of(unjudged, candidates)
                                .filter(aside -> !aside.lines().isEmpty()),
                        of(run).stream())
                .toList();
    }

    /** Only those that have something to say. */
    public static List<Aside> of(ResultsFile run) {
        return Stream.of(
                        new Aside(
                                "Verdicts that differ between queues or broker versions",
                                run.results().stream()
                                        .flatMap(
                                                result -> Result.difference(result.plays())
                                                        .map(told -> result.id() + ": " + told)
                                                        .stream())
                                        .toList()),
                        new Aside(
                                "How far each REFUTED reaches",
                                run.results().stream()
                                        .filter(result ->
                                                result.verdict() == Verdict.REFUTED && result.bounds() != null)
                                        .map(result -> result.id() + ": " + result.reach())
                                        .toList()),
                        new Aside(
                                "Hardening notes, which fail nothing",
                                run.results().stream()
                                        .flatMap(result -> result.notes().stream()
                                                .map(note -> result.target() + ", " + note.code() + ": " + note.text()))
                                        .distinct()
                                        .toList()))
                .filter(aside -> !aside.lines().isEmpty())
                .toList();
    }
}
