package dev.ackcheck.runtime.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class FreePortsTest {
    @Test
    void aPortCanBeBoundAtOnceThoughProcessesAreStarting() throws IOException {
        CompletableFuture<Void> starts = CompletableFuture.runAsync(() -> IntStream.range(0, 60)
                .forEach(i -> ProcessTree.run(
                        List.of("/bin/sh", "-c", ":"),
                        Path.of("/"),
                        Map.of(),
                        Output.unsaved(),
                        Duration.ofSeconds(30))));

        // Few enough that no port comes round twice.
        for (int i = 0; i < 15_000 && !starts.isDone(); i++) {
            try (ServerSocket server = new ServerSocket(FreePorts.next(), 1, InetAddress.getLoopbackAddress())) {
                assertThat(server.isBound()).isTrue();
            }
        }
        starts.join();
    }

    /** Linux refuses what BSD allows, so another address of the port stands for the wildcard there. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aPortIsTakenThoughLoopbackCouldBeBoundBesideItsListener() throws IOException {
        int port = FreePorts.next();
        try (ServerSocket other = new ServerSocket(port, 1, InetAddress.getByName("127.0.0.2"))) {
            assertThat(FreePorts.isFree(other.getLocalPort())).isFalse();
        }
    }
}
