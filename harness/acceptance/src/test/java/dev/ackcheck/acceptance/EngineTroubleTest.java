package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What Ackcheck asks of an engine that is of no use. It runs no server, so it proves no image. */
@EnabledOnOs(OS.LINUX)
class EngineTroubleTest {
    @TempDir
    Path folder;

    @BeforeEach
    void writeATargetThatEndsAtOnce() throws IOException {
        Files.writeString(folder.resolve("ackcheck.yaml"), """
                run: "false"
                oracles: V292
                broker: {type: nats}
                consumes: {from: orders}
                effects: {charge: {http: POST /charges}}
                """);
    }

    @Test
    void anEngineOnAnotherAddressIsFoundWithNothingPulledOrStarted() throws IOException {
        try (FakeEngine engine = new FakeEngine("127.0.0.2", false)) {
            Cli cli = new Cli(folder, engine.environment(folder), "doctor");

            assertThat(cli.exitCode()).as(cli.output()).isZero();
            assertThat(cli.output()).contains("a Docker engine answers on 127.0.0.2");
            assertThat(engine.requests).isNotEmpty().allMatch(request -> request.startsWith("GET "));
        }
    }

    @Test
    void anImageThatCannotBeHadIsToldInTheEnginesWordsAndTheRunGoesOnLocally() throws IOException {
        try (FakeEngine engine = new FakeEngine("127.0.0.1", false)) {
            Cli cli = new Cli(folder, engine.environment(folder), "run");

            assertThat(cli.exitCode()).isEqualTo(3);
            assertThat(cli.output())
                    .contains(FakeEngine.REFUSAL + ". Going on with the local provider", "target-crashed");
            assertThat(EngineRun.resultsIn(folder.resolve("ackcheck-results")).values())
                    .allMatch(result -> result.broker().provider().equals("local"));
        }
    }

    @Test
    void aProviderThatWasNamedIsNotLeft() throws IOException {
        try (FakeEngine engine = new FakeEngine("127.0.0.1", false)) {
            Cli cli = new Cli(folder, engine.environment(folder), "run", "--provider=containers");

            assertThat(cli.exitCode()).isEqualTo(3);
            assertThat(cli.output())
                    .contains("broker-unavailable", FakeEngine.REFUSAL)
                    .doesNotContain("Going on");
        }
    }

    @Test
    void aKilledRunsContainerIsRemoved() throws Exception {
        try (FakeEngine engine = new FakeEngine("127.0.0.1", true)) {
            Cli cli = new Cli(folder, engine.environment(folder), "run");
            cli.await(() -> engine.requests.stream().anyMatch(request -> request.endsWith("/start")));
            cli.signal("KILL");

            cli.await(() ->
                    engine.requests.stream().anyMatch(request -> request.startsWith("DELETE /containers/ackcheck-")));
            assertThat(engine.requests).containsOnlyOnce("POST /containers/create");
            cli.assertLeftNothing();
        }
    }
}
