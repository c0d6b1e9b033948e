package dev.ackcheck.init;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.run.Places;
import dev.ackcheck.run.Run;
import dev.ackcheck.run.RunOptions;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.TargetFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a target file for each queue of each program in a repository that has none. */
public final class Survey {
    private final Path root;
    private final Inventory inventory;
    private final List<Programs.Program> programs;
    private final Consumer<String> progress;
    private final Map<Path, String> gaps = new LinkedHashMap<>();
    private final Set<String> names = new HashSet<>();

    /** A service that has a target file of its own, or whose folder another's sources are in, is left alone. */
    public Survey(Path root, Inventory inventory, List<Target> existing, Consumer<String> progress) {
        this.root = root;
        this.inventory = inventory;
        this.progress = progress;
        existing.forEach(target -> names.add(target.name().toLowerCase(Locale.ROOT)));
        Repository repository = inventory.facts().repository();
        Set<Path> covered = existing.stream()
                .flatMap(target -> Stream.concat(
                        Stream.of(target.file()), target.sources().stream().map(pattern -> target.folder()
                                .resolve(pattern.replaceFirst("[*?\\[{\\x00].*", ""))
                                .resolve("any"))))
                .map(path -> root.resolve(
                        repository.serviceOf(root.relativize(path.normalize()).toString())))
                .collect(Collectors.toSet());
        programs = Programs.in(root, inventory).stream()
                .filter(program -> !covered.contains(program.folder()))
                .toList();
        inventory.producers().stream()
                .map(producer ->
                        root.resolve(repository.serviceOf(producer.place().path())))
                .filter(folder -> !covered.contains(folder)
                        && programs.stream()
                                .noneMatch(program -> program.folder().equals(folder)))
                .forEach(
                        folder -> gaps.put(
                                folder,
                                "It only publishes, and no route was found that makes it. Write it a target file with a trigger."));
    }

    /** What to build and fetch for a run that will have no network. */
    public List<Target> sketches() throws IOException {
        List<Target> targets = new ArrayList<>();
        for (Programs.Program program : programs) {
            if (program.launch().isPresent()) {
                Drafting.sketch(codeOf(program), program.launch().get(), draftOf(program))
                        .ifPresent(targets::add);
            }
        }
        return targets;
    }

    /** Returns the files that it wrote. */
    public List<Path> write(@Nullable String provider) throws IOException {
        List<Path> files = new ArrayList<>();
        try (ScratchFolder out = new ScratchFolder();
                Run run = new Run(RunOptions.unjudged(out.path(), provider, 1), progress)) {
            for (Programs.Program program : programs) {
                try {
                    Launch launch = program.launch()
                            .orElseThrow(() -> new Obstacle(
                                    Cause.COMMAND_NOT_FOUND,
                                    "Nothing there says how it starts. In its folder, run: ackcheck init -- COMMAND"));
                    write(
                            program,
                            new Drafting(codeOf(program), launch, program.route(), run, out.path(), progress),
                            files);
                } catch (Obstacle | TargetFileException e) {
                    gap(program, String.valueOf(e.getMessage()));
                } finally {
                    Files.deleteIfExists(draftOf(program));
                }
            }
        }
        return files;
    }

    private void write(Programs.Program program, Drafting drafting, List<Path> files) throws IOException {
        Drafting.Outcome first = drafting.write(draftOf(program), null, null);
        keep(program, first, files);
        for (String queue : first.queues()) {
            if (!queue.equals(first.queue()) && !Topology.namesDeadLetters(queue)) {
                keep(program, drafting.write(draftOf(program), queue, null), files);
            }
        }
    }

    /** A verdict on a line of output would be a guess, so such a file gets a name that no run looks for. */
    private void keep(Programs.Program program, Drafting.Outcome outcome, List<Path> files) throws IOException {
        boolean sound = outcome.failure().isEmpty() && outcome.works();
        boolean several = outcome.queues().size() > 1
                || (!outcome.queue().isEmpty()
                        && programs.stream()
                                        .filter(other -> other.route() == null
                                                && other.folder().equals(program.folder()))
                                        .count()
                                > 1);
        String stem = (program.folder().toFile().getName() + (several ? "-" + outcome.queue() : ""))
                .replaceAll("[^A-Za-z0-9._-]", "-")
                .replaceFirst("^[._-]+|^$", "x");
        String name = Stream.iterate(1, count -> count + 1)
                .map(count -> count == 1 ? stem : stem + "-" + count)
                .filter(free ->
                        !Files.exists(program.folder().resolve(free + ".ackcheck.yaml"), LinkOption.NOFOLLOW_LINKS)
                                && names.add(free.toLowerCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow();
        Path file = program.folder().resolve(name + ".ackcheck.yaml" + (sound ? "" : ".draft"));
        // The user may be mending an earlier draft.
        if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(draftOf(program), file);
        }
        if (sound) {
            files.add(file);
            progress.accept("wrote " + Places.shown(file));
        } else {
            gap(
                    program,
                    outcome.failure()
                                    .orElse("A message on " + outcome.queue() + " had no effect but a line of output.")
                                    .replace(Places.shown(draftOf(program)), Places.shown(file))
                            + "\nMend " + Places.shown(file) + ", and take .draft off its name.");
        }
    }

    private void gap(Programs.Program program, String why) {
        gaps.merge(program.folder(), why, (one, other) -> one.contains(other) ? one : one + "\n" + other);
    }

    /** By folder, why a program or one of its queues has no target. */
    public Map<Path, String> gaps() {
        return Collections.unmodifiableMap(gaps);
    }

    private Codebase codeOf(Programs.Program program) throws IOException {
        return new Codebase(
                root,
                inventory,
                program.folder(),
                program.launch().orElseThrow().command());
    }

    /** Its name is the same outside an isolated run and inside, since a build's failure is known by it. */
    private Path draftOf(Programs.Program program) {
        return program.folder()
                .resolve("." + program.folder().toFile().getName() + "-" + (programs.indexOf(program) + 1) + ".draft");
    }
}
