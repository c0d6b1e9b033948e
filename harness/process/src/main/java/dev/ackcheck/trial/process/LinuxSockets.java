package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;

/** Looks one socket up in /proc. A list of all connections with their owners would read the files of every process on the machine. */
final class LinuxSockets {
    private static final Path THREAD = Path.of("/proc/thread-self");
    private static final String ESTABLISHED = "01";

    private final List<Path> tables;

    private LinuxSockets(Path thread) {
        tables = List.of(thread.resolve("net/tcp"), thread.resolve("net/tcp6"));
    }

    /** Those of the calling thread's network, for as long as that thread lives. Nothing on other systems. */
    static Optional<LinuxSockets> here() {
        return Optional.of(THREAD)
                .filter(Files::isReadable)
                .map(link -> new LinuxSockets(Uncheck.get(link::toRealPath)));
    }

    /**
     * For each connection from this local port, a test for the processes that have it. The kernel walks all its buckets
     * to fill a table, so they are read only as far as the stream is.
     */
    Stream<Predicate<ProcessHandle>> ownersOf(int port) {
        return rowsOf(port).map(fields -> ownersOf("socket:[" + fields[9] + "]"));
    }

    private static Predicate<ProcessHandle> ownersOf(String socket) {
        return process -> Stream.ofNullable(new File("/proc/" + process.pid() + "/fd").listFiles())
                .flatMap(Arrays::stream)
                .anyMatch(file -> socket.equals(targetOf(file)));
    }

    Set<Long> usersOf(int port) {
        return rowsOf(port).map(fields -> Long.parseLong(fields[7])).collect(Collectors.toSet());
    }

    @SuppressWarnings("StreamResourceLeak") // flatMap closes each.
    private Stream<String[]> rowsOf(int port) {
        String ending = String.format(Locale.ROOT, ":%04X", port);
        return tables.stream()
                .filter(Files::isReadable)
                .flatMap(table -> Uncheck.get(() -> Files.lines(table, ISO_8859_1)))
                .filter(line -> line.contains(ending))
                .map(line -> line.strip().split(" +", -1))
                .filter(fields -> fields[1].endsWith(ending) && fields[3].equals(ESTABLISHED));
    }

    private static String targetOf(File descriptor) {
        try {
            return Files.readSymbolicLink(descriptor.toPath()).toString();
        } catch (IOException closed) {
            return "";
        }
    }
}
