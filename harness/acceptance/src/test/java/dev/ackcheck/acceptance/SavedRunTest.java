package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedRunTest {
    /** Written by the first release of format 1, and never edited: what users saved must open in every later one. */
    private static final Path FORMAT_ONE = Path.of("src/test/saved-run-format-1");

    @TempDir
    Path folder;

    @BeforeEach
    void copyTheRun() throws IOException {
        FileUtils.copyDirectory(FORMAT_ONE.toFile(), folder.resolve("saved").toFile());
    }

    private Cli report() throws IOException {
        return new Cli(folder, Map.of("ACKCHECK_CACHE", folder.resolve("cache").toString()), "report", "saved");
    }

    @Test
    void givesTheSameResultsWithNoBrokerAndCallsThemQuick() throws IOException {
        assertThat(report().exitCode()).isEqualTo(1);

        List<Result> again =
                ResultsFile.read(folder.resolve("ackcheck-results")).results();
        assertThat(again)
                .usingRecursiveComparison()
                .ignoringFields("bounds", "plays.bounds")
                .isEqualTo(ResultsFile.read(FORMAT_ONE).results());
        assertThat(again)
                .allMatch(result -> result.bounds().quick())
                .extracting(Result::verdict)
                .containsExactly(Verdict.CONFIRMED, Verdict.REFUTED);
        assertThat(folder.resolve("cache")).doesNotExist();
    }

    @Test
    void theHistoriesDecideAndNotTheSavedVerdicts() throws IOException {
        Path results = folder.resolve("saved/results.json");
        Files.writeString(results, Files.readString(results).replace("\"CONFIRMED\"", "\"REFUTED\""));

        assertThat(report().exitCode()).isEqualTo(1);

        Result again =
                ResultsFile.read(folder.resolve("ackcheck-results")).results().get(0);
        assertThat(again.symptoms()).containsExactly(Symptom.DUPLICATE);
        assertThat(again.fix()).contains("idempotency key");
    }

    @Test
    void namesAHistoryThatIsMissing() throws IOException {
        Files.delete(folder.resolve("saved/jnats-duplicate-broken/V292/race.jsonl"));

        Cli cli = report();

        assertThat(cli.exitCode()).isEqualTo(2);
        assertThat(cli.output()).contains("race.jsonl: this history is missing");
    }
}
