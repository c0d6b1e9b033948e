package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.ResourceLock;

/** -Dackcheck.replays=N sets how often each schedule is played again, and -Dackcheck.examples=REGEX picks examples. */
@Tag("full")
@ResourceLock(Built.EXAMPLES)
@Order(Built.SHORT)
class ReproducedExamplesTest {
    private static final int REPLAYS = Integer.getInteger("ackcheck.replays", 20);
    private static final Pattern ONLY = Pattern.compile(System.getProperty("ackcheck.examples", ""));

    /** A fixed twin mostly waits out its horizon. */
    private final ExecutorService jobs = Executors.newFixedThreadPool(6);

    @AfterEach
    void endTheJobs() {
        jobs.shutdownNow();
    }

    @TestFactory
    List<DynamicTest> findsEachCauseAndNothingInItsTwin() throws IOException {
        List<Expectation> examples = Expectation.under(Expectation.ROOT.resolve("examples")).stream()
                .filter(example -> example.oracle() == Oracle.V291 || example.oracle() == Oracle.V292)
                .filter(example -> example.verdict() == Verdict.CONFIRMED
                        || example.target().endsWith("-fixed"))
                .filter(example -> ONLY.matcher(example.target()).find())
                .toList();
        Prebuilt.prepare(examples);
        return examples.stream()
                .map(example -> {
                    Future<?> job = jobs.submit(() -> check(example));
                    return DynamicTest.dynamicTest(example.target(), job::get);
                })
                .toList();
    }

    private static Void check(Expectation example) throws IOException {
        Path folder = Files.createDirectories(
                Path.of("target/runs/reproduce", example.target()).toAbsolutePath());
        Path file = Prebuilt.of(example);
        Result found = result(folder, "found", "reproduce", file.toString(), "--budget=10");
        if (example.verdict() != Verdict.CONFIRMED) {
            assertThat(found.plays())
                    .extracting(Result.PlayResult::verdict)
                    .as(found.summary())
                    .contains(Verdict.REFUTED)
                    .doesNotContain(Verdict.CONFIRMED);
            assertThat(found.summary()).contains("No duplicate or loss was proved");
            return null;
        }
        assertThat(found.oracle()).as(found.summary()).isEqualTo(example.oracle());
        assertThat(found.verdict()).as(found.summary()).isEqualTo(Verdict.CONFIRMED);
        String schedule = found.replay().substring("ackcheck replay ".length());
        assertThat(result(folder, "again", "replay", schedule, "--times=" + REPLAYS)
                        .plays())
                .hasSize(REPLAYS)
                .allSatisfy(
                        play -> assertThat(play.verdict()).as(play.summary()).isEqualTo(Verdict.CONFIRMED));
        return null;
    }

    private static Result result(Path folder, String out, String command, String file, String option)
            throws IOException {
        Cli cli = new Cli(folder, Map.of(), command, file, option, "--out=" + out, "--provider=" + EngineRun.PROVIDER);
        assertThat(cli.exitCode()).as(cli.output()).isIn(0, 1, 3);
        return ResultsFile.read(folder.resolve(out)).results().get(0);
    }
}
