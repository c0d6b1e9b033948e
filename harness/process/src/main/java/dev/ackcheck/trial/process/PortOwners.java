package dev.ackcheck.trial.process;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import oshi.SystemInfo;
import oshi.software.os.InternetProtocolStats;

/** Tells which instance a connection comes from. On Kafka all share one port, so only the system knows. */
final class PortOwners {
    private PortOwners() {}

    static int instanceAt(int clientPort, List<Instance> running) {
        Set<Long> owners = new SystemInfo()
                .getOperatingSystem().getInternetProtocolStats().getConnections().stream()
                        .filter(connection -> connection.getLocalPort() == clientPort
                                && connection.getState() == InternetProtocolStats.TcpState.ESTABLISHED)
                        .map(connection -> (long) connection.getowningProcessId())
                        .collect(Collectors.toSet());
        return running.stream()
                .filter(instance ->
                        instance.tree().members().stream().anyMatch(member -> owners.contains(member.pid())))
                .mapToInt(Instance::number)
                .findFirst()
                .orElse(0);
    }
}
