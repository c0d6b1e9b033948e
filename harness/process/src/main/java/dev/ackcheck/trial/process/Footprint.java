package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.history.Setup;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats.IPConnection;
import oshi.software.os.InternetProtocolStats.TcpState;

/**
 * What a trial's processes use that another trial of the target would use too.
 *
 * @param given the ports that they were given to listen on
 */
record Footprint(List<ProcessHandle> processes, List<Integer> given) {
    private static final int FIRST_EPHEMERAL_PORT = 32_768;
    private static final Pattern NO_STATE = Pattern.compile("(?i)^/(dev|proc|sys)/|hsperfdata|[/._-]logs?([/._-]|$)");

    /** The folders are those that Ackcheck itself has the target write to. */
    Stream<String> outside(List<Path> ownFolders) {
        List<Path> real = ownFolders.stream()
                .filter(Files::exists)
                .map(folder -> Uncheck.get(folder::toRealPath))
                .toList();
        return Stream.concat(sockets(), processes.stream().flatMap(process -> writtenFiles(process, real)))
                .distinct();
    }

    /** Those in a network of the trial's own do not show here. */
    private Stream<String> sockets() {
        List<IPConnection> all =
                new SystemInfo().getOperatingSystem().getInternetProtocolStats().getConnections();
        Set<Long> members = processes.stream().map(ProcessHandle::pid).collect(Collectors.toSet());
        Predicate<IPConnection> theirs = socket -> members.contains((long) socket.getowningProcessId());
        Set<Integer> listening = listeners(all, theirs);
        // Pika wakes its own loop through a pair of TCP sockets, whose listener is gone.
        Set<Integer> own =
                all.stream().filter(theirs).map(IPConnection::getLocalPort).collect(Collectors.toSet());
        Set<Integer> taps = listeners(
                all,
                socket -> socket.getowningProcessId() == ProcessHandle.current().pid());
        return Stream.concat(
                listening.stream()
                        .filter(port -> port < FIRST_EPHEMERAL_PORT && !given.contains(port))
                        .map(port -> Setup.Shares.PORT + port),
                all.stream()
                        .filter(theirs.and(socket -> socket.getState() == TcpState.ESTABLISHED))
                        .filter(socket -> !listening.contains(socket.getLocalPort()))
                        .map(IPConnection::getForeignPort)
                        .filter(port -> !own.contains(port) && !taps.contains(port))
                        .map(port -> "a server on port " + port));
    }

    private static Set<Integer> listeners(List<IPConnection> all, Predicate<IPConnection> owned) {
        return all.stream()
                .filter(owned.and(socket -> socket.getState() == TcpState.LISTEN))
                .map(IPConnection::getLocalPort)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** On Linux alone. */
    private static Stream<String> writtenFiles(ProcessHandle process, List<Path> ownFolders) {
        return Stream.ofNullable(new File("/proc/" + process.pid() + "/fd").listFiles())
                .flatMap(Arrays::stream)
                .flatMap(descriptor -> {
                    try {
                        Path file = descriptor.toPath().toRealPath();
                        return Files.isRegularFile(file)
                                        && ownFolders.stream().noneMatch(file::startsWith)
                                        && !NO_STATE.matcher(file.toString()).find()
                                        && isWrittenOrLocked(descriptor.toPath())
                                ? Stream.of("the file " + file)
                                : Stream.empty();
                    } catch (IOException noFile) {
                        return Stream.empty();
                    }
                });
    }

    /** A descriptor's link bears the mode that it was opened in. */
    private static boolean isWrittenOrLocked(Path descriptor) throws IOException {
        return Files.getPosixFilePermissions(descriptor, LinkOption.NOFOLLOW_LINKS)
                        .contains(PosixFilePermission.OWNER_WRITE)
                || Files.readString(Path.of(descriptor.toString().replace("/fd/", "/fdinfo/")))
                        .contains("\nlock:");
    }
}
