package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each run is isolated, since init listens on the usual ports, which another test may have taken. */
@Tag("full")
class InitTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            amqplib      | multiple-ack-fixed.js | AMQP_URL: "${broker.url}"           | 0
            kafkajs      | duplicate-broken.js   | group: billing                      | 1
            sqs-consumer | poison-fixed.js       | QUEUE_URL: "${queue.url}"  # GUESS  | 0
            bullmq       | duplicate-fixed.js    | type: bullmq                        | 0
            """)
    void writesAFileWithWhichARunGivesTheRightVerdict(String example, String script, String line, int exitCode)
            throws IOException {
        Path sources = Expectation.ROOT.resolve("examples").resolve(example);
        FileUtils.copyDirectory(
                sources.toFile(), folder.toFile(), file -> file.getName().matches(".*\\.js(on)?") && file.isFile());
        assertThat(ProcessTree.run(
                        List.of("npm", "ci"), folder, System.getenv(), Output.unsaved(), Duration.ofMinutes(10)))
                .hasValue(0);

        Cli init = new Cli(folder, Map.of(), "init", "--isolate", "--", "node", script);

        assertThat(init.exitCode()).as(init.output()).isZero();
        init.assertLeftNothing();
        assertThat(folder.resolve("ackcheck.yaml"))
                .content()
                .contains(line, "from: orders\n", "{http: POST /charges, idempotency-key: Idempotency-Key}  # GUESS");
        Cli run = new Cli(folder, Map.of(), "run", "--oracle", "V292", "--quick");
        assertThat(run.exitCode()).as(run.output()).isEqualTo(exitCode);
    }

    @Test
    void keepsAFileThatExists() throws IOException {
        Files.writeString(folder.resolve("ackcheck.yaml"), "mine");

        Cli init = new Cli(folder, Map.of(), "init", "--", "node", "worker.js");

        assertThat(init.exitCode()).isEqualTo(2);
        assertThat(init.output()).contains("this file exists", "--file");
        assertThat(folder.resolve("ackcheck.yaml")).hasContent("mine");
    }

    @ParameterizedTest
    @CsvSource({"no-such-program, was not found", "true, connected to no broker"})
    void writesNothingForAProgramThatShowsNoBroker(String program, String cause) throws IOException {
        Cli init = new Cli(folder, Map.of(), "init", "--isolate", "--", program);

        assertThat(init.exitCode()).isEqualTo(3);
        assertThat(init.output()).contains(cause);
        assertThat(folder.resolve("ackcheck.yaml")).doesNotExist();
    }

    @Test
    void doesNotStartAProgramWhoseFixedPortIsTaken() throws IOException {
        try (ServerSocket real = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            Files.writeString(folder.resolve("worker.sh"), "touch ran # amqp://localhost:" + real.getLocalPort());

            Cli init = new Cli(folder, Map.of(), "init", "--", "sh", "worker.sh");

            assertThat(init.exitCode()).isEqualTo(3);
            assertThat(init.output()).contains("Something listens on port", "--isolate");
            assertThat(folder.resolve("ran")).doesNotExist();
        }
    }
}
