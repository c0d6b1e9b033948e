package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class QuickStartTest {
    @Test
    void theReadmesFirstCommandBuildsACleanCopyAndConfirmsADuplicate(@TempDir Path temp) throws Exception {
        Path copy = temp.resolve("a checkout");
        FileUtils.copyDirectory(
                Expectation.ROOT.toFile(),
                copy.toFile(),
                file -> !Set.of("target", "node_modules", ".venv", ".git").contains(file.getName()),
                true,
                StandardCopyOption.COPY_ATTRIBUTES);
        String command = Files.readAllLines(copy.resolve("README.md")).stream()
                .filter(line -> line.startsWith("./ackcheck run"))
                .findFirst()
                .orElseThrow();
        StringBuffer console = new StringBuffer();

        OptionalInt exit = ProcessTree.run(
                List.of("/bin/sh", "-c", command),
                copy,
                System.getenv(),
                new Output(null, line -> console.append(line).append('\n')),
                Duration.ofMinutes(20));

        assertThat(exit).as(console.toString()).hasValue(1);
        assertThat(console).contains("CONFIRMED", "duplicate", "kafka");
    }
}
