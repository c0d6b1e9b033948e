package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.reports.Json;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The builds and downloads of an isolated run, which are done before it loses the network.
 *
 * @param failures by target file
 */
public record Groundwork(Map<String, Failure> failures) {
    /** A system property that names the saved groundwork. It is set only inside the namespace. */
    public static final String PROPERTY = "ackcheck.isolated";

    public record Failure(Cause cause, String message) {}

    public static Groundwork lay(List<Target> targets, Path out, Consumer<String> progress) {
        Map<String, Failure> failures = new HashMap<>();
        try (Run run = new Run(RunOptions.unjudged(out, "local", 0), progress)) {
            for (Target target : targets) {
                try {
                    Downloads.fetch(run.built(target), progress);
                } catch (Obstacle e) {
                    failures.put(target.file().toString(), new Failure(e.reason(), String.valueOf(e.getMessage())));
                }
            }
        }
        return new Groundwork(failures);
    }

    static Optional<Groundwork> ofThisRun() {
        return Optional.ofNullable(System.getProperty(PROPERTY)).map(file -> {
            try {
                return Json.read(Files.readString(Path.of(file)), Groundwork.class);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    Optional<Obstacle> failureOf(Target target) {
        return Optional.ofNullable(failures.get(target.file().toString()))
                .map(failure -> new Obstacle(failure.cause(), failure.message()));
    }
}
