package dev.ackcheck.trial.process;

import com.sun.security.auth.module.UnixSystem;
import dev.ackcheck.runtime.spi.Network;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats;

/** Tells which instance a connection comes from. On Kafka all share one port, so only the system knows. */
public final class PortOwners {
    private final Optional<LinuxSockets> linux;

    private final Map<Integer, List<ProcessHandle>> known = new HashMap<>();

    PortOwners(Network network) {
        linux = network.enter(LinuxSockets::here);
    }

    int instanceAt(int clientPort, List<Instance> running) {
        return linux.map(sockets -> sockets.ownersOf(clientPort))
                .orElseGet(() -> Stream.of(ownersOf(clientPort)))
                .map(owns -> instanceThat(owns, running))
                .filter(number -> number != 0)
                .findFirst()
                .orElse(0);
    }

    /** The last known processes of each instance are asked first, since finding them anew reads the whole process table. */
    private int instanceThat(Predicate<ProcessHandle> owns, List<Instance> running) {
        for (boolean afresh : List.of(false, true)) {
            for (Instance instance : running) {
                if (afresh) {
                    known.put(instance.number(), instance.tree().members());
                }
                if (known.getOrDefault(instance.number(), List.of()).stream().anyMatch(owns)) {
                    return instance.number();
                }
            }
        }
        return 0;
    }

    public boolean isOwnUser(int clientPort) {
        Optional<String> user = ProcessHandle.current().info().user();
        return linux.map(sockets -> sockets.usersOf(clientPort).equals(Set.of(new UnixSystem().getUid())))
                .orElseGet(() -> ProcessHandle.allProcesses()
                        .filter(ownersOf(clientPort))
                        .anyMatch(owner -> owner.info().user().equals(user)));
    }

    private static Predicate<ProcessHandle> ownersOf(int clientPort) {
        Set<Long> owners = new SystemInfo()
                .getOperatingSystem().getInternetProtocolStats().getConnections().stream()
                        .filter(connection -> connection.getLocalPort() == clientPort
                                && connection.getState() == InternetProtocolStats.TcpState.ESTABLISHED)
                        .map(connection -> (long) connection.getowningProcessId())
                        .collect(Collectors.toSet());
        return process -> owners.contains(process.pid());
    }
}
