package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Note;
import dev.ackcheck.runtime.os.FreePorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Targets that two trials cannot share, or that would disturb the trials beside them. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.FIXTURES)
@Order(Built.SHORT)
class SideBySideTest {
    private static final Path FIXTURES = Expectation.FIXTURES.toAbsolutePath();
    private static final String WORKER = "'" + FIXTURES.resolve("worker.js") + "'";
    private static final String CHARGE = "charge: {http: POST /charges, idempotency-key: Idempotency-Key}";

    private final List<Expectation> targets = new ArrayList<>();
    private Path folder;
    private EngineRun run;

    @BeforeAll
    void runThemAll(@TempDir Path temporary) throws IOException {
        folder = temporary;
        String listens =
                "node --import \"data:text/javascript,(await import('net')).createServer().listen(%s)\" " + WORKER;
        int port = FreePorts.next();
        target(
                "spool",
                "V291: REFUTED",
                "node '" + FIXTURES.resolve("spooler.js") + "' '" + folder.resolve("spooled") + "'",
                CHARGE);
        target("waits-for-lock", "V293: REFUTED", "flock '" + folder.resolve("lock") + "' node " + WORKER, CHARGE);
        target("one-socket", "V293: REFUTED", listens.formatted("'\\0ackcheck-" + port + "'"), CHARGE);
        target("same-port-a", "V293: REFUTED", listens.formatted(port), CHARGE);
        target("same-port-b", "V291: CONFIRMED", listens.formatted(port) + " auto-ack", CHARGE);
        // Node would make a pipe that it shared non-blocking, which yes does not survive.
        target(
                "flood",
                "V291: CONFIRMED",
                "yes | head -c 2000000000 & node " + WORKER + " auto-ack 2>&1 | cat",
                CHARGE);
        target(
                "flood-over-effect",
                "V291: INCONCLUSIVE (too-noisy)",
                "yes & node " + WORKER + " log-only 2>&1 | cat",
                "done: {log: \"Processed ${id}\"}");
        run = EngineRun.of("side-by-side", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachGetsTheVerdictThatItHasAlone() {
        return run.checks(targets);
    }

    @Test
    void aFloodIsNamedAndLittleOfItIsSaved() throws IOException {
        assertThat(run.results().get("flood/V291").notes())
                .extracting(Note::code)
                .contains("output-flood");
        assertThat(run.results().get("flood-over-effect/V291").summary()).contains("floods its output");
        assertThat(Files.size(run.out().resolve("flood/control.log"))).isLessThan(17L << 20);
    }

    private void target(String name, String promise, String command, String effect) throws IOException {
        Path file = Files.createDirectory(folder.resolve(name)).resolve("ackcheck.yaml");
        targets.add(Expectation.of(Files.writeString(file, """
                # %s
                build: [npm, ci, --prefix, '%s']
                run: |-
                  %s
                env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
                broker: {type: rabbitmq}
                consumes: {from: orders}
                effects: {%s}
                limits: {horizon: 5s}
                """.formatted(promise, FIXTURES, command, effect))));
    }
}
