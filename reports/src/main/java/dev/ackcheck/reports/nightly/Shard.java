package dev.ackcheck.reports.nightly;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.InputFile;
import dev.ackcheck.reports.Result;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * One part of a run. It is saved before the work starts, so that a part which was cut short can be told.
 *
 * @param index from 1
 * @param targets of the whole run, sorted
 * @param narrowed the oracles of the targets that name their own
 */
public record Shard(
        int format,
        int index,
        int count,
        List<String> targets,
        List<Oracle> oracles,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) Map<String, List<Oracle>> narrowed) {
    public static final String NAME = "shard.json";
    private static final int FORMAT = 1;

    public Shard {
        narrowed = new TreeMap<>(Objects.requireNonNullElse(narrowed, Map.of()));
    }

    public static Shard of(
            int index,
            int count,
            Collection<String> targets,
            Collection<Oracle> oracles,
            Map<String, List<Oracle>> narrowed) {
        return new Shard(
                FORMAT,
                index,
                count,
                targets.stream().sorted().distinct().toList(),
                oracles.stream().sorted().distinct().toList(),
                narrowed);
    }

    static Optional<Shard> in(Path folder) {
        return Optional.of(folder.resolve(NAME)).filter(Files::exists).map(file -> new InputFile(
                        file, "Run that shard again")
                .read(Shard.class, FORMAT, "index", "count", "targets", "oracles"));
    }

    /** Whole targets are dealt out in turn, since a target's oracles share its control run. */
    public List<String> ownTargets() {
        return IntStream.range(0, targets.size())
                .filter(i -> i % count == index - 1)
                .mapToObj(targets::get)
                .toList();
    }

    List<String> ownIds() {
        return ownTargets().stream()
                .flatMap(target ->
                        narrowed.getOrDefault(target, oracles).stream().map(oracle -> Result.idOf(target, oracle)))
                .toList();
    }

    boolean sameRunAs(Shard other) {
        return count == other.count
                && targets.equals(other.targets)
                && oracles.equals(other.oracles)
                && narrowed.equals(other.narrowed);
    }

    @Override
    public String toString() {
        return "shard " + index + "/" + count;
    }
}
