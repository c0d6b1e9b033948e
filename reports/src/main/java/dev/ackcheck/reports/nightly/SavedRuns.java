package dev.ackcheck.reports.nightly;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.HistoryFile;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.ScheduleFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Results folders that together make one run. */
public final class SavedRuns {
    private record Part(
            Path folder, ResultsFile file, @Nullable Shard shard) {}

    private final List<Part> parts;

    private SavedRuns(List<Part> parts) {
        this.parts = parts;
    }

    /** Refuses a set of shards that is not whole, and results that overlap. */
    public static SavedRuns open(List<Path> folders) {
        SavedRuns runs = new SavedRuns(folders.stream()
                .map(folder -> new Part(
                        folder, ResultsFile.read(folder), Shard.in(folder).orElse(null)))
                .toList());
        runs.parts.stream()
                .map(Part::shard)
                .filter(Objects::nonNull)
                .findFirst()
                .ifPresent(runs::checkWhole);
        Map<String, Path> owners = new HashMap<>();
        for (Part part : runs.parts) {
            for (Result result : part.file().results()) {
                Path other = owners.put(result.id(), part.folder());
                if (other != null) {
                    throw new BadInputException(
                            part.folder().toString(), result.id() + " is also in " + other, "Give each result once");
                }
            }
        }
        return runs;
    }

    private void checkWhole(Shard first) {
        Set<Integer> present = new HashSet<>();
        for (Part part : parts) {
            Shard shard = part.shard();
            String place = part.folder().toString();
            if (shard == null || !shard.sameRunAs(first)) {
                throw new BadInputException(
                        place,
                        "this is not a shard of the same run as " + first,
                        "Give every shard the same targets, oracles and count");
            }
            Set<String> judged = part.file().results().stream()
                    .filter(result -> result.plays().stream().noneMatch(play -> play.cause() == Cause.INTERRUPTED))
                    .map(Result::id)
                    .collect(Collectors.toSet());
            Optional<String> lacking =
                    shard.ownIds().stream().filter(id -> !judged.contains(id)).findFirst();
            if (lacking.isPresent()) {
                throw new BadInputException(
                        place, shard + " ended before it judged " + lacking.get(), "Run that shard again");
            }
            present.add(shard.index());
        }
        OptionalInt absent = IntStream.rangeClosed(1, first.count())
                .filter(index -> !present.contains(index))
                .findFirst();
        if (absent.isPresent()) {
            throw new BadInputException(
                    parts.stream().map(part -> part.folder().toString()).collect(joining(", ")),
                    "shard " + absent.getAsInt() + "/" + first.count() + " is missing",
                    "Name the folder of every shard");
        }
    }

    /** Judges every saved history again. Nothing is written. */
    public ResultsFile judgeAgain(Rejudging.Counsel counsel) {
        List<Result> results = parts.stream()
                .flatMap(part -> part.file().results().stream().map(new Rejudging(part.folder(), counsel)::of))
                .toList();
        Map<String, String> unjudged = new LinkedHashMap<>();
        parts.forEach(part -> unjudged.putAll(part.file().unjudged()));
        return ResultsFile.of(parts.get(0).file().seed(), results)
                .naming(id ->
                        parts.stream().anyMatch(part -> part.file().named().contains(id)))
                .leaving(unjudged)
                .with(parts.stream()
                        .flatMap(part ->
                                Objects.requireNonNullElse(part.file().candidates(), List.<CandidateResult>of())
                                        .stream())
                        .toList());
    }

    /** Copies each play's history, and the output and schedule beside it. */
    public void copyHistoriesTo(Path out) throws IOException {
        for (Part part : parts) {
            List<String> histories = part.file().results().stream()
                    .flatMap(result -> result.plays().stream())
                    .map(Result.PlayResult::history)
                    .filter(Objects::nonNull)
                    .distinct()
                    .toList();
            for (String history : histories) {
                for (String name : List.of(history, HistoryFile.outputOf(history), ScheduleFile.beside(history))) {
                    Path from = inside(part.folder(), name);
                    if (Files.exists(from)) {
                        Path to = inside(out, name);
                        Files.createDirectories(requireNonNull(to.getParent()));
                        Files.copy(from, to, StandardCopyOption.REPLACE_EXISTING);
                    }
                }
            }
        }
    }

    static Path inside(Path folder, String name) {
        Path file = folder.resolve(name);
        if (!file.toAbsolutePath()
                .normalize()
                .startsWith(folder.toAbsolutePath().normalize())) {
            throw new BadInputException(
                    folder.resolve(ResultsFile.NAME).toString(),
                    "the history " + name + " is outside its folder",
                    "Use the file as Ackcheck wrote it");
        }
        return file;
    }
}
