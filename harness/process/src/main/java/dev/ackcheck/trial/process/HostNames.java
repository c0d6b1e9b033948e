package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;

/** Leads host names that are fixed in a target's code to the loopback, in an isolated run's own copy of the hosts file. */
public final class HostNames {
    private static final Path FILE = Path.of("/etc/hosts");
    private static final String MARK = "# Ackcheck's own copy, for one run.";

    private HostNames() {}

    public static Path copyInto(Path folder) throws IOException {
        return Files.writeString(
                folder.resolve("hosts"),
                MARK + "\n" + (Files.isReadable(FILE) ? Files.readString(FILE, ISO_8859_1) : ""),
                ISO_8859_1);
    }

    public static synchronized void leadHere(List<String> names, boolean isolated) {
        if (names.isEmpty()) {
            return;
        }
        if (!isolated) {
            throw new Obstacle(
                    Cause.NEVER_CONNECTED,
                    "The target would reach the real " + names.get(0)
                            + ". Run with --isolate, where that name leads to Ackcheck.");
        }
        try {
            List<String> lines = Files.readAllLines(FILE, ISO_8859_1);
            if (lines.indexOf(MARK) != 0) {
                throw new Obstacle(
                        Cause.NEVER_CONNECTED,
                        "No hosts file of the run's own could be mounted here. Make the address of " + names.get(0)
                                + " configurable.");
            }
            String added = names.stream()
                    .map(name -> "127.0.0.1 " + name)
                    .filter(line -> !lines.contains(line))
                    .map(line -> "\n" + line)
                    .collect(joining());
            Files.writeString(FILE, added, StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
