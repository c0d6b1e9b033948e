package dev.ackcheck.init;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.run.Run;
import dev.ackcheck.run.RunOptions;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scan.Scan;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.payload.Route;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes the target file of one program, in that program's folder. */
public final class Init {
    private final Path file;
    private final Launch launch;
    private final @Nullable Route route;
    private final Codebase code;
    private final Consumer<String> progress;

    /** With no command, the folder's build files must tell it. */
    public Init(List<String> command, Path file, Consumer<String> progress) throws IOException, InterruptedException {
        this.file = file;
        this.progress = progress;
        Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
        // A message's class may be in another module of the build.
        Path root = new JavaLaunches(folder).root();
        Inventory inventory = Scan.inventoryOf(root);
        List<Programs.Program> programs = Programs.in(root, inventory).stream()
                .filter(program -> program.folder().equals(folder))
                .toList();
        launch = command.isEmpty()
                ? programs.stream()
                        .flatMap(program -> program.launch().stream())
                        .findFirst()
                        .orElseThrow(
                                () -> new Obstacle(
                                        Cause.COMMAND_NOT_FOUND,
                                        "Nothing in " + folder
                                                + " says how a consumer starts. Give its command after --, as in: ackcheck init -- node worker.js"))
                : Launch.of(command);
        route = programs.stream()
                .min(Comparator.comparing(
                        program -> !program.launch().map(Launch::command).equals(Optional.of(launch.command()))))
                .map(Programs.Program::route)
                .orElse(null);
        code = new Codebase(root, inventory, folder, launch.command());
    }

    /** What to build and fetch for a run that will have no network. */
    public List<Target> sketches() throws IOException {
        return Drafting.sketch(code, launch, file).stream().toList();
    }

    /** Returns why the control run fails with the file as written, if it does. */
    public Optional<String> write(@Nullable String provider, @Nullable String queue, @Nullable Sample sample)
            throws IOException {
        try (ScratchFolder out = new ScratchFolder();
                Run run = new Run(RunOptions.unjudged(out.path(), provider, 1), progress)) {
            Drafting.Outcome outcome = new Drafting(
                            code, launch, queue == null ? route : null, run, out.path(), progress)
                    .write(file, queue, sample);
            if (outcome.queues().size() > 1) {
                progress.accept("It reads " + String.join(", ", outcome.queues()) + ". This file is for "
                        + outcome.queue() + "; --queue picks another.");
            }
            return outcome.failure();
        }
    }

    /** The oracles to try first. */
    public String headline() {
        return route == null ? "V291,V292" : "V297";
    }
}
