package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.Json;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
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

class ScanCommandTest {
    private static final String WORKER = """
            import amqp from "amqplib";
            import { NO_ACK } from "./options.js";
            await channel.prefetch(1);
            channel.consume("orders", (message) => axios.put("/charges", message.content), { noAck: NO_ACK });
            """;

    @TempDir
    Path folder;

    @Test
    void sinceKeepsToWhatAChangeTouchedAndRunsNothingThatTheRepositoryConfigures() throws IOException {
        for (String service : List.of("old", "new")) {
            Files.writeString(Files.createDirectory(folder.resolve(service)).resolve("worker.js"), WORKER);
            Files.writeString(
                    folder.resolve(service + "/options.js"), "export const NO_ACK = " + service.equals("old") + ";\n");
        }
        shell("git init -q . && git add . && git -c user.name=t -c user.email=t@example.com commit -qm one");
        shell("git config filter.spy.clean 'touch ran; cat' && echo '* filter=spy' >.gitattributes");
        Files.writeString(folder.resolve("old/worker.js"), WORKER.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("new/options.js"), "export const NO_ACK = true;\n");

        Cli cli = new Cli(folder, Map.of(), "scan", "--since", "HEAD");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        assertThat(candidates("ackcheck-results/candidates.json").findValuesAsText("location"))
                .containsExactly("new/options.js:1", "new/worker.js:4");
        assertThat(folder.resolve("ran")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scan                     | 0 | That proves nothing
            scan nowhere             | 2 | nowhere: there is no such folder
            scan console             | 2 | console: this is a file
            scan --since=--output=x  | 2 | git finds no such commit
            scan --out console       | 2 | results cannot be written here
            """)
    void endsWithItsCodeAndWords(String command, int code, String words) throws IOException {
        Cli cli = new Cli(folder, Map.of(), command.split(" "));

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(code);
        assertThat(cli.output()).contains(words).doesNotContain("\tat ");
    }

    @Test
    @Tag("full")
    void promoteConfirmsWhatScanFinds() throws IOException {
        Path service = folder.resolve("billing");
        FileUtils.copyDirectory(
                Expectation.ROOT.resolve("examples/bullmq").toFile(), service.toFile(), file -> file.getName()
                        .matches("package.*|billing.js|orders.js|unawaited-broken.*"));
        Path target = service.resolve("unawaited-broken.ackcheck.yaml");
        Files.writeString(
                target, Files.readString(target).replaceFirst("(?m)^sources:.*\n", "") + "sources: ['*.js']\n");
        assertThat(new Cli(folder, Map.of(), "scan", "billing", "--out=found").exitCode())
                .isEqualTo(1);

        Cli promote = new Cli(
                folder, Map.of(), "promote", "found/candidates.json", "billing", "--provider=" + EngineRun.PROVIDER);

        assertThat(promote.exitCode()).as(promote.output()).isEqualTo(1);
        JsonNode first = candidates("ackcheck-results/promoted.json").path(0);
        assertThat(first.path("class").asText()).isEqualTo("MQ-1");
        assertThat(first.at("/ackcheck/status").asText()).isEqualTo("confirmed");
    }

    private JsonNode candidates(String file) throws IOException {
        return Json.MAPPER.readTree(folder.resolve(file).toFile()).path("candidates");
    }

    private void shell(String script) {
        assertThat(ProcessTree.run(
                        List.of("/bin/sh", "-c", script),
                        folder,
                        System.getenv(),
                        Output.unsaved(),
                        Duration.ofMinutes(1)))
                .hasValue(0);
    }
}
