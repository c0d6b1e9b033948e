package dev.ackcheck.brokers.bullmq;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseTest {
    @Test
    void namesAVersionThatIsTooOldAndNoOther(@TempDir Path folder) throws IOException {
        Path manifest =
                Files.createDirectories(folder.resolve("node_modules/bullmq")).resolve("package.json");
        Files.writeString(manifest, "{\"version\": \"10.0.0\"}");
        Release.check(folder.resolve("worker"));
        Files.writeString(manifest, "{\"version\": \"1.15.1\"}");

        assertThatThrownBy(() -> Release.check(folder.resolve("worker"))).hasMessageContaining("BullMQ 1.15.1");
    }
}
