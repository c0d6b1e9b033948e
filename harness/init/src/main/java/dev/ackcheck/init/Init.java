package dev.ackcheck.init;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.run.BrokerTypes;
import dev.ackcheck.run.Downloads;
import dev.ackcheck.run.Run;
import dev.ackcheck.run.RunOptions;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a program with one message at a time, and rewrites its target file until a run teaches nothing new. */
public final class Init {
    /** Each call that the file lacks gets a 404, which may hide the calls after it until the next run. */
    private static final int MOST_RUNS = 10;

    private final List<String> command;
    private final Path file;
    private final Path folder;
    private final Clues clues;
    private final Consumer<String> progress;

    public Init(List<String> command, Path file, Consumer<String> progress) throws IOException {
        this.command = command;
        this.file = file;
        this.progress = progress;
        folder = requireNonNull(file.toAbsolutePath().getParent());
        clues = Clues.in(
                new Sources(Stream.concat(Stream.of(String.join(" ", command)), SourceFiles.in(folder).stream())
                        .toList()));
    }

    /** Fetches the servers that the sources suggest, for a run that will have no network. */
    public void fetchServers() throws IOException {
        Optional<Wiring> wiring = Wiring.of(clues, List.of());
        if (wiring.isPresent()) {
            try (ScratchFolder scratch = new ScratchFolder()) {
                Draft draft = new Draft(command, scratch.path(), wiring.get(), new Observations("orders"));
                Downloads.fetch(save(draft.render(true), scratch.path().resolve("ackcheck.yaml")), progress);
            }
        }
    }

    /** Returns why the control run fails with the file as written, if it does. */
    public Optional<String> write(@Nullable String provider) throws IOException {
        Observations observations = new Observations(clues.sources().queue().orElse("orders"));
        Draft draft = new Draft(command, folder, wiring(), observations);
        try (ScratchFolder out = new ScratchFolder();
                Run run = new Run(RunOptions.unjudged(out.path(), provider, 1), progress)) {
            boolean more = true;
            for (int i = 0; more && i < MOST_RUNS; i++) {
                more = observations.learn(
                        run.prepare(save(draft.render(true), file)).scout());
            }
            return run.prepare(save(draft.render(false), file)).controlFailure();
        }
    }

    private Wiring wiring() {
        progress.accept("watching where " + command.get(0) + " connects");
        try (AddressProbes ports = new AddressProbes()) {
            ports.open(clues);
            return Wiring.of(clues, ports.watch(command, folder))
                    .orElseThrow(() -> new Obstacle(
                            Cause.NEVER_CONNECTED,
                            "The program connected to no broker, by a usual variable or port, and the sources in "
                                    + folder
                                    + " name none. Run init in the consumer's own folder, or write the target file by hand."
                                    + (ports.lastOutput().isEmpty()
                                            ? ""
                                            : " Its last output:\n"
                                                    + ports.lastOutput()
                                                            .indent(2)
                                                            .stripTrailing())));
        }
    }

    private static Target save(String text, Path file) throws IOException {
        return BrokerTypes.targetReader().read(Files.writeString(file, text));
    }
}
