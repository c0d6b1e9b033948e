package dev.ackcheck.reports.nightly;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.ConsoleReport;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The findings and open questions that a team knows of already. */
public record BaselineFile(int format, List<Known> known) {
    public static final BaselineFile NONE = new BaselineFile(1, List.of());

    public record Known(String id, Verdict verdict, List<Symptom> symptoms) {
        public Known {
            requireNonNull(id, "an entry has no id");
            requireNonNull(verdict, "an entry has no verdict");
            symptoms = Objects.requireNonNullElse(symptoms, List.of());
        }
    }

    /** How a result stands against the baseline. */
    public enum Change {
        NEW,
        NEWLY_INCONCLUSIVE,
        KNOWN,
        FIXED,
        NONE
    }

    public static BaselineFile read(Path file) {
        InputFile input = new InputFile(file, "Write a baseline with --write-baseline");
        BaselineFile baseline = input.read(BaselineFile.class, NONE.format(), "known");
        if (baseline.known().stream().anyMatch(Objects::isNull)) {
            throw input.error("an entry is null");
        }
        return baseline;
    }

    /** A known finding that has gained a symptom is new. */
    public Change changeOf(Result result) {
        Optional<Known> before =
                known.stream().filter(entry -> entry.id().equals(result.id())).findFirst();
        boolean same = before.filter(entry ->
                        entry.verdict() == result.verdict() && entry.symptoms().containsAll(result.symptoms()))
                .isPresent();
        return switch (result.verdict()) {
            case CONFIRMED -> same ? Change.KNOWN : Change.NEW;
            case INCONCLUSIVE -> same ? Change.KNOWN : Change.NEWLY_INCONCLUSIVE;
            case REFUTED ->
                before.filter(entry -> entry.verdict() == Verdict.CONFIRMED).isPresent() ? Change.FIXED : Change.NONE;
            case ACCEPTED, BLOCKED, NOT_APPLICABLE -> Change.NONE;
        };
    }

    /** What a run did not cover stays as it was. */
    public BaselineFile updatedWith(List<Result> results) {
        Map<String, Known> byId = new TreeMap<>();
        known.forEach(entry -> byId.put(entry.id(), entry));
        for (Result result : results) {
            byId.remove(result.id());
            if (result.verdict() == Verdict.CONFIRMED || result.verdict() == Verdict.INCONCLUSIVE) {
                byId.put(result.id(), new Known(result.id(), result.verdict(), result.symptoms()));
            }
        }
        return new BaselineFile(NONE.format(), List.copyOf(byId.values()));
    }

    /** A line for each kind of change, for a reader. */
    public List<String> changes(List<Result> results) {
        Map<Change, List<String>> ids = results.stream()
                .collect(Collectors.groupingBy(
                        this::changeOf, TreeMap::new, Collectors.mapping(Result::id, Collectors.toList())));
        ids.remove(Change.NONE);
        return ids.entrySet().stream()
                .map(change -> ConsoleReport.lower(change.getKey()) + ": " + String.join(", ", change.getValue()))
                .toList();
    }
}
