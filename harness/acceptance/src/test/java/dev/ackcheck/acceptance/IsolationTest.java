package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The test's own listener stands for a real service whose address is fixed in the target. */
@Tag("full")
class IsolationTest {
    @TempDir
    Path folder;

    private ServerSocketChannel real;
    private int port;
    private String start = "node service.js";

    @BeforeEach
    void listen() throws IOException {
        real = ServerSocketChannel.open().bind(new InetSocketAddress("127.0.0.1", 0));
        real.configureBlocking(false);
        port = real.socket().getLocalPort();
        Files.writeString(folder.resolve("knock.js"), """
                require("node:net").connect(%d, "127.0.0.1")
                  .on("connect", () => process.exit(0))
                  .on("error", () => process.exit(process.argv.includes("must") ? 1 : 0));
                """.formatted(port));
    }

    @AfterEach
    void close() throws IOException {
        real.close();
    }

    @Test
    void withoutItTheTargetReachesTheListener() throws IOException {
        Cli cli = run("setup: node knock.js must");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(real.accept()).isNotNull();
    }

    @Test
    void theTargetCannotReachTheListenerAndMayHaveItsPort() throws IOException {
        Cli cli = run("setup: node knock.js\nhttp: {listen: " + port + "}\npostgres: {}", "--isolate");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(real.accept()).isNull();
        assertThat(cli.output()).containsPattern("ackcheck run .* --isolate").doesNotContain("WARNING");
        cli.assertLeftNothing();
    }

    /** Each of V307's two plays waits for the other to have the port too. */
    @Test
    void playsWithOneFixedPortOverlap() throws IOException {
        Files.writeString(folder.resolve("meet.js"), """
                const fs = require("node:fs");
                const control = !fs.existsSync("met");
                fs.mkdirSync("met", { recursive: true });
                fs.writeFileSync(`met/${process.pid}`, "");
                setInterval(() => (control || fs.readdirSync("met").length > 2) && process.exit(0), 20);
                """);
        start = "node meet.js && exec node service.js";
        Cli cli = run("http: {listen: " + port + "}\nlimits: {horizon: 5s}", "--isolate");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(cli.output()).doesNotContain("take turns", "INCONCLUSIVE");
    }

    @Test
    void theBuildRunsOnceAndHasTheNetwork() throws IOException {
        Cli cli = run("build: node knock.js must && echo >> builds", "--isolate");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(Files.readAllLines(folder.resolve("builds"))).hasSize(1);
    }

    @Test
    void aFailedBuildIsInconclusive() throws IOException {
        Cli cli = run("build: echo no compiler; exit 5", "--isolate");

        assertThat(cli.exitCode()).isEqualTo(3);
        assertThat(cli.output()).contains("exited with code 5", "no compiler");
    }

    @ParameterizedTest
    @ValueSource(strings = {"KILL", "TERM"})
    void aSignalLeavesNothingInsideTheNamespace(String signal) throws Exception {
        Cli cli = run("setup: touch inside; sleep 600", "--isolate");
        cli.await(() -> Files.exists(folder.resolve("inside")));

        cli.signal(signal);

        assertThat(cli.exitCode()).isGreaterThan(128);
        cli.assertLeftNothing();
    }

    private Cli run(String keys, String... options) throws IOException {
        Files.writeString(folder.resolve("service.js"), """
                require("node:http").createServer(async (request, response) => {
                  const charge = () => fetch(process.env.PAYMENTS + "/charges" + request.url, { method: "POST" });
                  await charge().catch(charge);
                  response.end();
                }).listen(process.env.PORT, "127.0.0.1");
                """);
        Files.writeString(folder.resolve("a.ackcheck.yaml"), keys + """

                run: %s
                env: {PORT: "${port}", PAYMENTS: "${http.url}"}
                trigger: {http: "POST http://127.0.0.1:${port}/${id}"}
                effects: {charge: {http: POST /charges/*}}
                """.formatted(start));
        return new Cli(
                folder,
                Map.of(),
                Stream.concat(Stream.of("run", "--oracle", "V307"), Stream.of(options))
                        .toArray(String[]::new));
    }
}
