package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.ackcheck.reports.Json;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** Runs the action's own script, with a program in Ackcheck's place that notes its arguments. */
class ActionTest {
    @TempDir
    Path folder;

    @Test
    void inputsStayTextAndAFindingIsStillReported() throws IOException {
        JsonNode action = Json.read(
                Json.write(new Load(LoadSettings.builder().build())
                        .loadFromString(Files.readString(Expectation.ROOT.resolve("action.yml")))),
                JsonNode.class);
        assertThat(action.findValuesAsText("run")).noneMatch(script -> script.contains("${{"));
        Files.writeString(
                        folder.resolve("ackcheck"),
                        "#!/bin/sh\nprintf '%s\\n' \"$@\" >arguments; mkdir 'my out'; echo found >'my out/summary.md'; exit 1\n")
                .toFile()
                .setExecutable(true);
        Map<String, String> env = Map.of(
                "PATH", SearchPath.value(),
                "GITHUB_ACTION_PATH", folder.toString(),
                "GITHUB_OUTPUT", "outputs",
                "GITHUB_STEP_SUMMARY", "summary",
                "TARGETS", "my services\n$(touch made)\n",
                "OPTIONS", "--quick",
                "OUT", "my out");
        List<String> step = List.of(
                "bash", "-eo", "pipefail", "-c", action.at("/runs/steps/0/run").asText());

        assertThat(ProcessTree.run(step, folder, env, Output.unsaved(), Duration.ofMinutes(1)))
                .hasValue(0);
        assertThat(Files.readAllLines(folder.resolve("arguments")))
                .containsExactly("run", "--out=my out", "--quick", "--", "my services", "$(touch made)");
        assertThat(Files.readAllLines(folder.resolve("outputs"))).containsExactly("exit-code=1", "reported=true");
        assertThat(folder.resolve("summary")).hasContent("found");
    }
}
