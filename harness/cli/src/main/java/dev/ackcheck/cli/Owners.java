package dev.ackcheck.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.promote.Candidate;
import dev.ackcheck.reports.promote.Promotion;
import dev.ackcheck.spec.Target;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.PatternSyntaxException;
import org.jspecify.annotations.Nullable;

/** Ties a candidate to the targets whose {@code sources} hold its code. */
final class Owners {
    /** One of a target's patterns, split into the folder that it starts in and the rest. */
    private record Source(Target target, Path start, PathMatcher rest) {
        boolean holds(Path file) {
            return file.startsWith(start) && rest.matches(start.relativize(file));
        }
    }

    private final List<Target> targets;
    private final List<Source> sources = new ArrayList<>();
    private final List<Path> bases;
    private final Lines lines = new Lines();

    /** A scanner's paths start in the working folder, or in the folder of its report, or in a target's. */
    Owners(List<Target> targets, Path report) {
        this.targets = targets;
        bases = List.of(
                Path.of("").toAbsolutePath(),
                requireNonNull(report.toAbsolutePath().getParent()));
        for (Target target : targets) {
            target.sources().forEach(pattern -> sources.add(source(target, pattern)));
        }
    }

    private static Source source(Target target, String pattern) {
        List<String> parts = List.of(pattern.split("/", -1));
        int plain = (int)
                parts.stream().takeWhile(part -> !part.matches(".*[*?\\[{].*")).count();
        try {
            Path start = target.folder()
                    .resolve(String.join("/", parts.subList(0, plain)))
                    .normalize();
            // A folder's name stands for all that is in it, and **/ for no folder too.
            String rest = plain == parts.size()
                    ? "**"
                    : String.join("/", parts.subList(plain, parts.size())).replace("**/", "{**/,}");
            return new Source(target, start, FileSystems.getDefault().getPathMatcher("glob:" + rest));
        } catch (PatternSyntaxException | InvalidPathException e) {
            throw new BadInputException(
                    target.file() + ":" + target.lines().get("sources"),
                    "\"" + pattern + "\" is not a file pattern",
                    "Write it as in src/orders/**");
        }
    }

    Promotion.Tie tie(Candidate candidate) {
        if (candidate.locations().isEmpty()) {
            return targets.size() == 1
                    ? new Promotion.Tie(
                            candidate,
                            List.of(targets.get(0).name()),
                            "It has no location, so it may be about other code.")
                    : new Promotion.Tie(
                            candidate, List.of(), "It has no location. Give it one, or name a single target.");
        }
        Location main = candidate.locations().get(0);
        for (Location location : candidate.locations()) {
            String path = location.path().replace('\\', '/').replace("\0", "");
            Map<Target, Path> owners = bases.stream()
                    .map(base -> holding(source -> base.resolve(path)))
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(Map.of());
            if (owners.isEmpty()) {
                owners = holding(source -> source.target().folder().resolve(path));
                if (owners.size() > 1) {
                    return new Promotion.Tie(
                            candidate,
                            List.of(),
                            path + " could be a file of "
                                    + owners.keySet().stream().map(Target::name).collect(joining(" or "))
                                    + ". Run from the folder that the scanner ran in.");
                }
            }
            if (!owners.isEmpty()) {
                return atLine(candidate, owners, location.line(), location.equals(main) ? null : unowned(main));
            }
        }
        return new Promotion.Tie(candidate, List.of(), unowned(main));
    }

    /** The file must exist, or a wide pattern such as ** would claim any path at all. */
    private Map<Target, Path> holding(Function<Source, Path> file) {
        Map<Target, Path> owners = new LinkedHashMap<>();
        sources.stream()
                .filter(source -> source.holds(file.apply(source).normalize()) && Files.exists(file.apply(source)))
                .forEach(source ->
                        owners.putIfAbsent(source.target(), file.apply(source).normalize()));
        return owners;
    }

    /** Of the targets that have the file, only those count whose messages may come to the line. */
    private Promotion.Tie atLine(Candidate candidate, Map<Target, Path> owners, int line, @Nullable String doubt) {
        List<String> names = new ArrayList<>();
        List<String> reasons = new ArrayList<>();
        owners.forEach((target, file) ->
                lines.beyond(target, file, line).ifPresentOrElse(reasons::add, () -> names.add(target.name())));
        return new Promotion.Tie(candidate, names, names.isEmpty() ? reasons.get(0) : doubt);
    }

    private static String unowned(Location location) {
        return "No target's sources hold a file " + location.path()
                + ". List it under sources in the target that runs it, and run from the folder that the scanner ran in.";
    }
}
