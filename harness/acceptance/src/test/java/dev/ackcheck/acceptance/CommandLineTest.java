package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.ResultsLock;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.SearchPath;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import oshi.SystemInfo;

@ResourceLock(Built.FIXTURES)
@Order(Built.SHORT)
class CommandLineTest {
    private static final String NO_STACK_TRACE = "\tat ";

    @TempDir
    Path temp;

    private Path folder;

    @BeforeEach
    void workInAPathWithSpaces() throws IOException {
        folder = Files.createDirectory(temp.resolve("my project"));
    }

    @Test
    void aFindingExitsWithOneAndIsPrintedInPlainLines() throws IOException {
        int brokerPort = FreePorts.next();
        int httpPort = FreePorts.next();
        target("""
                build: [npm, ci, --prefix, "%s"]
                oracles: V292
                run: [node, "%s", no-key]
                env: {AMQP_URL: "amqp://localhost:%d", HTTP_URL: "http://localhost:%d"}
                broker: {type: rabbitmq, listen: %d}
                http: {listen: %d}
                """.formatted(fixture(""), fixture("worker.js"), brokerPort, httpPort, brokerPort, httpPort));

        Cli cli = run("--seed", "7");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(cli.output())
                .contains(
                        "CONFIRMED  orders  V292",
                        "charge APPLIES",
                        "ackcheck run orders.ackcheck.yaml --oracle V292 --seed 7",
                        "Coverage",
                        "not run")
                .doesNotContain("\u001b", "\r");
        assertThat(folder.resolve("ackcheck-results/results.json")).content().contains("\"seed\" : 7");
        assertThat(folder.resolve("ackcheck-results/orders/V292/lost-ack.log"))
                .content()
                .contains("Processed m");
        cli.assertLeftNothing();
    }

    @Test
    @Tag("full")
    void aRefutationExitsWithZero() throws IOException {
        Files.writeString(folder.resolve("orders.ackcheck.yaml"), """
                build: [npm, ci, --prefix, "%s"]
                run: [node, "%s"]
                env: {AMQP_URL: "${broker.url}", HTTP_URL: "${http.url}"}
                broker: {type: rabbitmq}
                consumes: {from: orders}
                effects: {charge: {http: POST /charges, idempotency-key: Idempotency-Key}}
                """.formatted(fixture(""), fixture("worker.js")));

        Cli cli = run("--oracle", "V291");

        assertThat(cli.exitCode()).as(cli.output()).isZero();
    }

    @Test
    void aWrongTargetFileExitsWithTwoAndStartsNothing() throws IOException {
        target("run: sleep 600\nbroker: {type: rabbitmq}\nlimts: {}\n");

        Cli cli = run();

        assertThat(cli.exitCode()).isEqualTo(2);
        assertThat(cli.output())
                .contains("orders.ackcheck.yaml:3:", "limits")
                .doesNotContain(NO_STACK_TRACE, "starting");
    }

    @ParameterizedTest
    @CsvSource({
        "--oracle=V999, V291",
        "--provider=cloud, local",
        "--jobs=0, 1 or more",
        "--fast, --help",
        "missing.yaml, missing.yaml"
    })
    void badUsageExitsWithTwo(String argument, String hint) throws IOException {
        target("run: sleep 600\nbroker: {type: rabbitmq}\n");

        Cli cli = new Cli(folder, Map.of(), "run", argument);

        assertThat(cli.exitCode()).isEqualTo(2);
        assertThat(cli.output()).contains(hint).doesNotContain(NO_STACK_TRACE);
    }

    @Test
    void listsEachBrokerAndInstallsOneThatIsMissingIntoTheCache() throws IOException {
        Map<String, String> env =
                Map.of("ACKCHECK_CACHE", folder.resolve("cache").toString());
        Cli list = new Cli(folder, env, "brokers");
        assertThat(list.exitCode()).isZero();
        assertThat(list.output()).contains(BrokerType.installed().keySet());
        assertThat(folder.resolve("cache")).doesNotExist();

        Cli install = new Cli(folder, env, "brokers", "install", "nats");

        assertThat(install.exitCode()).as(install.output()).isZero();
        assertThat(install.output())
                .containsPattern("nats +2\\.\\d+\\.\\d+ .*/nats-server")
                .doesNotContain("kafka");
    }

    @Test
    @Tag("full")
    void aTakenPortIsNeverUsed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            target("run: touch started\nbroker: {type: rabbitmq, listen: %d}\n".formatted(taken.getLocalPort()));

            Cli cli = run();

            assertThat(cli.exitCode()).isEqualTo(3);
            assertThat(cli.output()).contains("port-taken", "orders.ackcheck.yaml:2:", "port " + taken.getLocalPort());
            assertThat(folder.resolve("started")).doesNotExist();
            cli.assertLeftNothing();
        }
    }

    @Test
    void aMissingBrokerProgramSaysWhatToInstall() throws IOException {
        target("run: sleep 600\nbroker: {type: rabbitmq, version: 4.0.0}\n");
        Path tools = Files.createDirectory(folder.resolve("tools"));
        for (String tool : List.of("perl", "mkfifo", "rm", "chmod", "sleep")) {
            Files.createSymbolicLink(tools.resolve(tool), SearchPath.find(tool).orElseThrow());
        }

        Cli cli = new Cli(
                folder,
                Map.of(
                        "PATH",
                        tools.toString(),
                        "ACKCHECK_CACHE",
                        folder.resolve("cache").toString()),
                "run",
                "--provider",
                "local");

        assertThat(cli.exitCode()).isEqualTo(3);
        assertThat(cli.output())
                .contains("broker-unavailable", "No rabbitmq-server", "micromamba")
                .doesNotContain(NO_STACK_TRACE);
        cli.assertLeftNothing();
    }

    @Test
    void aResultsFolderThatIsInUseIsRefusedAndLeftAlone() throws IOException {
        target("run: sleep 600\nbroker: {type: nats}\n");
        Path out = folder.resolve("ackcheck-results");
        ResultsLock other = ResultsLock.await(out);
        try (other) {
            Files.writeString(out.resolve("results.json"), "theirs");
            Cli cli = run();

            assertThat(cli.exitCode()).isEqualTo(2);
            assertThat(cli.output()).contains("another run", "--out").doesNotContain("starting");
            assertThat(out.resolve("results.json")).hasContent("theirs");
        }
    }

    @Test
    void theRunHoldsNoUdpSocketAndItsTargetHasARegion() throws Exception {
        target("run: echo $AWS_DEFAULT_REGION > draft; mv draft region; sleep 600\nbroker: {type: redis-streams}\n");
        Cli cli = run();
        cli.await(() -> Files.exists(folder.resolve("region")));

        assertThat(new SystemInfo()
                        .getOperatingSystem()
                        .getInternetProtocolStats()
                        .getConnections())
                .filteredOn(socket -> socket.getowningProcessId() == cli.pid())
                .isNotEmpty()
                .noneMatch(socket -> socket.getType().startsWith("udp"));
        assertThat(folder.resolve("region")).hasContent("us-east-1");
        cli.signal("KILL");
        cli.assertLeftNothing();
    }

    @Test
    void anInterruptLeavesNothingBehind() throws Exception {
        aSignalLeavesNothingBehind("nats", "INT", 130);
    }

    @Tag("full")
    @ParameterizedTest
    @CsvSource({"rabbitmq, INT, 130", "kafka, INT, 130", "rabbitmq, KILL, 137"})
    void aSignalLeavesNothingBehind(String broker, String signal, int code) throws Exception {
        target("run: trap '' TERM INT; sleep 600 & touch started; wait\nbroker: {type: %s}\nlimits: {start: 2m}\n"
                .formatted(broker));
        Cli cli = run();
        cli.await(() -> Files.exists(folder.resolve("started")));
        assertThat(cli.survivors()).anyMatch(command -> command.endsWith("sleep"));

        cli.signal(signal);

        assertThat(cli.exitCode()).isEqualTo(code);
        cli.assertLeftNothing();
        assertThat(cli.output().contains("Interrupted")).isEqualTo(signal.equals("INT"));
        assertThat(cli.output()).doesNotContain(NO_STACK_TRACE);
        assertThat(EngineRun.resultsIn(folder.resolve("ackcheck-results")).values())
                .allMatch(result -> result.verdict() == Verdict.NOT_APPLICABLE);
        assertThat(Files.exists(folder.resolve("ackcheck-results/report.html"))).isEqualTo(signal.equals("INT"));
    }

    private void target(String start) throws IOException {
        Files.writeString(
                folder.resolve("orders.ackcheck.yaml"),
                start + "consumes: {from: orders}\neffects: {charge: {http: POST /charges}}\n");
    }

    private static Path fixture(String name) {
        return Expectation.FIXTURES.resolve(name).toAbsolutePath();
    }

    private Cli run(String... args) throws IOException {
        return new Cli(
                folder,
                Map.of(),
                Stream.concat(Stream.of("run", "--provider=" + EngineRun.PROVIDER), Stream.of(args))
                        .toArray(String[]::new));
    }
}
