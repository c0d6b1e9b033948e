package dev.ackcheck.runtime.os;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OutputTest {
    @TempDir
    Path folder;

    @Test
    void aProcessNeverWaitsForAListenerThatIsStuck() throws IOException {
        CompletableFuture<Boolean> free = new CompletableFuture<>();
        Output output = new Output(folder.resolve("log"), line -> free.join());
        try (ProcessTree flood = start("yes | head -c 100000000", output)) {
            assertThat(flood.awaitExit(Duration.ofMinutes(5))).isTrue();
            free.complete(true);
        }

        assertThat(output.overrun()).isTrue();
        assertThat(output.broken()).isFalse();
        assertThat(output.gist()).contains("Lower its log level");
        assertThat(Files.size(folder.resolve("log"))).isBetween(16L << 20, 17L << 20);
    }

    @Test
    void everyLineHasBeenReadByTheEndAndALongOneIsCut() {
        List<String> lines = new ArrayList<>();
        Output output = new Output(null, lines::add);
        start("seq 100000; head -c 200000 /dev/zero | tr '\\0' x; printf '\\r\\nlast'", output)
                .finish(Duration.ofMinutes(5));

        assertThat(lines).hasSize(100_002).endsWith("100000", "x".repeat(64 * 1024), "last");
        assertThat(output.flooded()).isFalse();
    }

    private ProcessTree start(String script, Output output) {
        return ProcessTree.start(
                List.of("/bin/sh", "-c", script), folder, System.getenv(), ProcessTree.NO_INPUT, output);
    }

    @Test
    void theNeededLinesAreStillReadInAFlood() {
        CompletableFuture<Boolean> free = new CompletableFuture<>();
        List<String> lines = new ArrayList<>();
        Output output =
                new Output(null, line -> lines.add(free.join() ? line : ""), line -> line.startsWith("charged"));
        try (ProcessTree flood = start("yes noise | head -n 1500000; echo charged 1; echo noise", output)) {
            assertThat(flood.awaitExit(Duration.ofMinutes(5))).isTrue();
            free.complete(true);
        }

        assertThat(lines).hasSizeLessThan(3).endsWith("charged 1");
        assertThat(List.of(output.flooded(), output.overrun())).containsExactly(true, false);
    }
}
