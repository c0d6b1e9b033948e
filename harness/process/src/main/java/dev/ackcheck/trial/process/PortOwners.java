package dev.ackcheck.trial.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats;

/** Tells which instance a connection comes from. On Kafka all share one port, so only the system knows. */
final class PortOwners {
    private static final int FIRST_EPHEMERAL_PORT = 32_768;

    private final Map<Integer, List<ProcessHandle>> known = new HashMap<>();

    /** The ports that these instances listen on, other than those that they or the system were free to choose. */
    static List<Integer> fixedPortsOf(List<Instance> running) {
        Set<Long> members = running.stream()
                .flatMap(instance -> instance.tree().members().stream())
                .map(ProcessHandle::pid)
                .collect(Collectors.toSet());
        return new SystemInfo()
                .getOperatingSystem().getInternetProtocolStats().getConnections().stream()
                        .filter(socket -> socket.getState() == InternetProtocolStats.TcpState.LISTEN
                                && members.contains((long) socket.getowningProcessId()))
                        .map(InternetProtocolStats.IPConnection::getLocalPort)
                        .filter(port -> port < FIRST_EPHEMERAL_PORT
                                && running.stream().noneMatch(instance -> instance.port() == port))
                        .distinct()
                        .toList();
    }

    /** The last known processes of each instance are asked first, since finding them anew reads the whole process table. */
    int instanceAt(int clientPort, List<Instance> running) {
        Predicate<ProcessHandle> owns =
                LinuxSockets.available() ? LinuxSockets.ownersOf(clientPort) : ownersOf(clientPort);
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
