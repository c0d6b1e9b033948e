package dev.ackcheck.trial.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.spi.Network;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class LinuxSocketsTest {
    @Test
    void findsTheProcessThatHasAConnection() throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
                Socket client = new Socket(server.getInetAddress(), server.getLocalPort())) {
            assertThat(LinuxSockets.here()
                            .orElseThrow()
                            .ownersOf(client.getLocalPort())
                            .findFirst()
                            .orElseThrow())
                    .accepts(ProcessHandle.current())
                    .rejects(ProcessHandle.current().parent().orElseThrow());
            assertThat(new PortOwners(Network.SHARED).isOwnUser(client.getLocalPort()))
                    .isTrue();
            assertThat(new PortOwners(Network.SHARED).isOwnUser(1)).isFalse();
        }
    }
}
