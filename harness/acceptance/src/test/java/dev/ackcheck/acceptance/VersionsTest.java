package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Note;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** One target on two versions of Redis, of which only the newer has SET with both NX and GET. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class VersionsTest {
    private Path folder;
    private String console;
    private Result result;

    @BeforeAll
    void runOnBoth(@TempDir Path temporary) throws IOException {
        folder = temporary;
        Cli cli = new Cli(
                folder,
                Map.of(),
                "run",
                Path.of("src/test/versions").toAbsolutePath().toString(),
                "--oracle",
                "V292",
                "--out",
                "out");
        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(1);
        console = cli.output();
        result = ResultsFile.read(folder.resolve("out")).results().get(0);
    }

    @Test
    void confirmsIfAnyVersionDoesAndEveryReportSaysWhich() {
        String difference = "two-versions/V292: REFUTED on 8.8.0, CONFIRMED on 6.2.6";

        assertThat(result.broker().version()).isEqualTo("6.2.6");
        assertThat(result.plays())
                .extracting(Result.PlayResult::history)
                .filteredOn(Objects::nonNull)
                .doesNotHaveDuplicates();
        assertThat(console).contains(difference);
        assertThat(folder.resolve("out/report.html")).content().contains(difference);
        assertThat(folder.resolve("out/summary.md")).content().contains(difference);
    }

    @Test
    void listsHardeningNotesApartFromTheVerdicts() {
        assertThat(result.notes()).extracting(Note::code).containsExactly("no-prefetch-limit", "no-dead-letter-route");
        assertThat(console).containsOnlyOnce("no-prefetch-limit");
    }

    @Test
    void aScheduleReplaysOnItsOwnVersion() throws IOException {
        Cli replay = new Cli(folder, Map.of(), "replay", "out/two-versions/on-6.2.6/V292/lost-ack.schedule.json");

        assertThat(replay.exitCode()).as(replay.output()).isEqualTo(1);
    }
}
