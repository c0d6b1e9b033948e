package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.Location;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

@Tag("full")
@ResourceLock(Built.EXAMPLES)
@Order(Built.SHORT)
class LocatedCandidateTest {
    @TempDir
    Path folder;

    @Test
    void aCandidateWithNoLocationGetsTheLineAtWhichAJvmWaitsForItsEffect() throws IOException {
        Path example = Expectation.ROOT.resolve("examples/jnats");
        Files.writeString(folder.resolve("found.json"), "{\"candidates\": [{\"id\": \"c1\", \"class\": \"MQ-2\"}]}");

        Cli cli = new Cli(
                folder,
                Map.of(),
                "promote",
                "found.json",
                example.resolve("duplicate-broken.ackcheck.yaml").toString(),
                "--provider=" + EngineRun.PROVIDER);

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        Location found = Location.parse(ResultsFile.read(folder.resolve("ackcheck-results"))
                .candidates()
                .get(0)
                .location());
        assertThat(found.path()).endsWith("example/Payments.java");
        assertThat(Files.readAllLines(Path.of(found.path())).get(found.line() - 1))
                .contains("getResponseCode()");
    }
}
