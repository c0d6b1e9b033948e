package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.runtime.os.FreePorts;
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
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What goes wrong around a trial must never come out as a verdict on the target. */
@Tag("full")
@ResourceLock(Built.FIXTURES)
@Order(Built.SHORT)
class HarnessFaultsTest {
    private static final Map<String, String> SMALL_HEAP = Map.of("JAVA_TOOL_OPTIONS", "-Xmx96m");
    private static final Path WORKER = Expectation.FIXTURES.resolve("worker.js").toAbsolutePath();

    @TempDir
    Path folder;

    @BeforeAll
    static void installTheWorker() {
        assertThat(ProcessTree.run(
                        List.of("npm", "ci"),
                        WORKER.getParent(),
                        System.getenv(),
                        Output.unsaved(),
                        Duration.ofMinutes(10)))
                .hasValue(0);
    }

    /** Each moment is up to two seconds after a step of the run, so that a slow machine too reaches every step. */
    @Test
    void sigkillAtAnyMomentLeavesNoProcessPortOrFolder() throws Exception {
        Random random = new Random(50);
        List<String> brokers = List.of("nats", "redis-streams", "rabbitmq", "kafka", "sqs");
        for (int i = 0; i < 50; i++) {
            int port = FreePorts.next();
            Path own = Files.createDirectory(folder.resolve("run-" + i));
            Files.writeString(own.resolve("ackcheck.yaml"), """
                    run: trap '' TERM; setsid sh -c 'sleep 600 &'; sleep 600 & wait
                    broker: {type: %s, listen: %d}
                    %s
                    consumes: {from: orders}
                    effects: {charge: {http: POST /charges}}
                    limits: {start: 2m}
                    """.formatted(
                            brokers.get(i % brokers.size()), port, i % 3 == 0 ? "postgres: {}" : ""));
            Cli cli = new Cli(own, Map.of(), "run", "--provider=local", "--oracle=V292");
            int step = random.nextInt(4);
            cli.await(() -> cli.output().lines().count() >= step || cli.output().contains("control"));
            Thread.sleep(random.nextInt(2000));

            cli.signal("KILL");

            assertThat(cli.exitCode()).as(cli.output()).isEqualTo(137);
            cli.assertLeftNothing();
            new ServerSocket(port, 1, InetAddress.getLoopbackAddress()).close();
        }
    }

    @Test
    void aBrokerThatDiesGivesNoVerdictAndTheNextPlayGetsANewOne() throws IOException {
        target(
                "run: test -e played && { touch waiting; until test -e go; do sleep 0.05; done; }; touch played; exec node '%s'");
        Cli cli = new Cli(folder, Map.of(), "run", "--provider=local", "--jobs=1", "--verbose", "--oracle=V292");
        cli.await(() -> Files.exists(folder.resolve("waiting")));
        cli.descendants()
                .filter(child -> child.info().command().orElse("").endsWith("beam.smp"))
                .forEach(ProcessHandle::destroyForcibly);
        Files.createFile(folder.resolve("go"));

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(3);
        assertThat(cli.output())
                .contains("broker-unavailable", "died during the trial")
                .containsPattern("published-twice +REFUTED");
        cli.assertLeftNothing();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ackcheck-results", "tmp"})
    void aFullDiskGivesNoVerdict(String full) throws IOException {
        assumeTrue(
                ProcessTree.run(
                                        List.of("unshare", "-rm", "true"),
                                        folder,
                                        System.getenv(),
                                        Output.unsaved(),
                                        Duration.ofMinutes(1))
                                .orElse(-1)
                        == 0,
                "no mount namespace can be made");
        target("setup: test -e played && { cat /dev/zero > " + full
                + "/filler; }; touch played\nrun: node '%s' no-key");
        List<String> smallDisk = List.of(
                "unshare",
                "-rm",
                "sh",
                "-c",
                "mkdir -p $0 && mount -t tmpfs -o size=64m tmpfs $0 && exec \"$@\"",
                full);

        Cli cli = new Cli(smallDisk, folder, Map.of(), "run", "--provider=local", "--oracle=V291");

        assertThat(cli.exitCode()).as(cli.output()).isIn(3, 4);
        assertThat(cli.output()).containsPattern("space|disk").doesNotContain("CONFIRMED", "REFUTED", "\tat ");
        cli.assertLeftNothing();
    }

    @Test
    void aTargetThatGoesIntoTheBackgroundIsToldSoAndEnded() throws IOException {
        target("run: setsid sh -c 'sleep 600 >/dev/null 2>&1 &' # %s");

        Cli cli = run(Map.of(), "V292");

        assertThat(cli.exitCode()).isEqualTo(3);
        assertThat(cli.output()).contains("keep it in the foreground");
        cli.assertLeftNothing();
    }

    @Test
    void aKillReachesAWorkerThatHasLeftItsParentAndItsGroup() throws IOException {
        target("run: setsid sh -c 'node \"$0\" auto-ack >/dev/null 2>&1 &' '%s'; sleep 600");

        Cli cli = run(Map.of(), "V291");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(cli.output()).contains("loss");
        cli.assertLeftNothing();
    }

    @Test
    void aTargetThatIgnoresSigtermIsKilledAfterItsGraceAndTheResultSaysSo() throws IOException {
        target(
                "run: [node, --import, \"data:text/javascript,process.on('SIGTERM',()=>{})\", '%s']\nlimits: {grace: 1s}");

        Cli cli = run(Map.of(), "shutdown");

        assertThat(cli.exitCode()).as(cli.output()).isZero();
        assertThat(folder.resolve("ackcheck-results/results.json")).content().contains("killed after limits.grace");
        cli.assertLeftNothing();
    }

    @Test
    void aFloodOfOutputGivesNoVerdictAndFillsNeitherHeapNorDisk() throws IOException {
        target("run: yes # %s\nready: {log: listening}");

        Cli cli = run(SMALL_HEAP, "V291");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(3);
        assertThat(cli.output()).contains("floods its output");
        assertThat(Files.size(folder.resolve("ackcheck-results/orders/control.log")))
                .isLessThan(17L << 20);
    }

    @Test
    void aFloodOfTheEffectsOwnLineGivesNoVerdict() throws IOException {
        target(
                "run: node '%s' log-only 2>/dev/null | while read -r line; do case $line in Processed*) yes \"$line\";; esac; done",
                "done: {log: \"Processed ${id}\"}");

        Cli cli = run(SMALL_HEAP, "V292");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(3);
        // Either limit may be met first.
        assertThat(cli.output()).containsPattern("more than 10000 times|floods its output");
    }

    @Test
    void theFinishedPlaysSurviveAnInterruptAndAreReported() throws Exception {
        target(
                "run: test -e ackcheck-results/orders/V292/race.log && { touch waiting; sleep 600; }; exec node '%s' auto-ack");
        Cli cli = new Cli(folder, Map.of(), "run", "--provider=local", "--jobs=1", "--oracle=V291,V292,V293");
        cli.await(() -> Files.exists(folder.resolve("waiting")));
        cli.signal("INT");

        assertThat(cli.exitCode()).isEqualTo(130);
        Map<String, Result> results = EngineRun.resultsIn(folder.resolve("ackcheck-results"));
        assertThat(results).containsOnlyKeys("orders/V291", "orders/V292");
        assertThat(results.get("orders/V291").verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(results.get("orders/V292").cause()).isEqualTo(Cause.INTERRUPTED);
        assertThat(results.get("orders/V292").plays())
                .anyMatch(play -> play.play().equals("published-twice") && play.verdict() == Verdict.REFUTED);
        assertThat(folder.resolve("ackcheck-results/report.html")).content().contains("V291", "interrupted");
        cli.assertLeftNothing();
    }

    @Test
    void twoRunsAtOnceWithOneSeedEachGetTheirOwnVerdict() throws IOException {
        Path both = folder;
        folder = Files.createDirectory(both.resolve("first"));
        target("run: node '%s' no-key");
        Cli broken = run(Map.of(), "V292");
        folder = Files.createDirectory(both.resolve("second"));
        target("run: node '%s'");
        Cli fixed = run(Map.of(), "V292");

        assertThat(broken.exitCode()).as(broken.output()).isEqualTo(1);
        assertThat(fixed.exitCode()).as(fixed.output()).isZero();
        assertThat(fixed.output())
                .containsPattern("orders: V292 lost-ack: [\\d.]+ s \\(set-up .*starts .*quiet")
                .contains("in all: ");
    }

    private void target(String start) throws IOException {
        target(start, "charge: {http: POST /charges, idempotency-key: Idempotency-Key}");
    }

    private void target(String start, String effect) throws IOException {
        Files.writeString(folder.resolve("orders.ackcheck.yaml"), start.formatted(WORKER) + """

                env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
                broker: {type: rabbitmq}
                consumes: {from: orders}
                effects: {%s}
                """.formatted(effect));
    }

    private Cli run(Map<String, String> env, String oracles) throws IOException {
        return new Cli(
                folder, env, "run", "--provider=local", "--seed=1", "--quick", "--verbose", "--oracle=" + oracles);
    }
}
