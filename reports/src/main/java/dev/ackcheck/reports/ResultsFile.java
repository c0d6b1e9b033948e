package dev.ackcheck.reports;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code results.json}.
 *
 * @param named the ids of the results whose oracle the user asked for by name
 * @param unjudged by folder, why an audit has no target for a program there
 */
public record ResultsFile(
        int format,
        long seed,
        List<Result> results,
        List<Coverage> coverage,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable List<CandidateResult> candidates,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> named,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, String> unjudged) {
    public static final String NAME = "results.json";
    private static final int FORMAT = 1;

    public ResultsFile {
        named = Objects.requireNonNullElse(named, List.of());
        unjudged = Objects.requireNonNullElse(unjudged, Map.of());
    }

    public static ResultsFile of(long seed, List<Result> results) {
        List<Result> sorted = results.stream()
                .sorted(Comparator.comparing(Result::target).thenComparing(Result::oracle))
                .toList();
        return new ResultsFile(FORMAT, seed, sorted, Coverage.of(sorted), null, List.of(), Map.of());
    }

    public static ResultsFile read(Path folder) {
        return new InputFile(folder.resolve(NAME), "Name a folder that ackcheck wrote its results to")
                .read(ResultsFile.class, FORMAT, "results");
    }

    public ResultsFile with(List<CandidateResult> settled) {
        return new ResultsFile(format, seed, results, coverage, settled.isEmpty() ? null : settled, named, unjudged);
    }

    public ResultsFile leaving(Map<String, String> programs) {
        return new ResultsFile(format, seed, results, coverage, candidates, named, programs);
    }

    public ResultsFile naming(Predicate<String> ids) {
        return new ResultsFile(
                format,
                seed,
                results,
                coverage,
                candidates,
                results.stream().map(Result::id).filter(ids).toList(),
                unjudged);
    }

    public boolean blocksNamedOracle() {
        return results.stream().anyMatch(result -> result.verdict() == Verdict.BLOCKED && named.contains(result.id()));
    }

    public Map<String, Result> byId() {
        return results.stream().collect(Collectors.toMap(Result::id, result -> result));
    }

    public void write(Path folder) throws IOException {
        Json.save(this, Files.createDirectories(folder).resolve(NAME));
    }
}
