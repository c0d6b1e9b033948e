package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Needs the archive that -Pdist builds. */
@Tag("full")
@ResourceLock(Built.EXAMPLES)
@Order(Built.SHORT)
class ArchiveTest {
    @Test
    void runsThroughALinkFromAPathWithSpaces(@TempDir Path temp) throws IOException {
        Path folder = Files.createDirectory(temp.resolve("my tools"));
        StringBuffer console = new StringBuffer();
        String script = """
                tar xzf "$1"/harness/cli/target/ackcheck-*.tar.gz && ln -s ackcheck-*/bin/ackcheck ack &&
                ./ack doctor && ./ack completion > completion && bash -n completion && grep -q -- --oracle completion &&
                ACKCHECK_CACHE="$PWD/cache" ./ack run "$1/examples/amqplib/multiple-ack-broken.ackcheck.yaml" --oracle V291
                """;

        OptionalInt exit = ProcessTree.run(
                List.of("/bin/sh", "-c", script, "sh", Expectation.ROOT.toString()),
                folder,
                System.getenv(),
                new Output(null, line -> console.append(line).append('\n')),
                Duration.ofMinutes(20));

        assertThat(exit).as(console.toString()).hasValue(1);
        assertThat(console).contains("provider", "redis-streams", "CONFIRMED");
        assertThat(folder.resolve("ackcheck-results/report.html")).isNotEmptyFile();
    }

    @Test
    void theNpmPackageRunsFromAnyFolderAndSaysWhenThereIsNoJava(@TempDir Path folder) {
        StringBuffer console = new StringBuffer();
        String script = """
                npm install --global --prefix "$PWD/my tools" "$1"/harness/cli/target/ackcheck-*.tgz || exit 9
                PATH="$PWD/my tools/bin:$PATH"
                mkdir elsewhere && cd elsewhere
                JAVA_HOME=/nowhere ackcheck doctor
                ackcheck run "$1/examples/amqplib/multiple-ack-broken.ackcheck.yaml" --oracle V291
                """;

        OptionalInt exit = ProcessTree.run(
                List.of("/bin/sh", "-c", script, "sh", Expectation.ROOT.toString()),
                folder,
                System.getenv(),
                new Output(null, line -> console.append(line).append('\n')),
                Duration.ofMinutes(20));

        assertThat(exit).as(console.toString()).hasValue(1);
        assertThat(console).contains("Install Java 17 or later", "CONFIRMED");
    }
}
