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
}
