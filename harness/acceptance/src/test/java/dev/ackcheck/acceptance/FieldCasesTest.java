package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Faults that users of real libraries reported, each beside a control that lacks it. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@Order(Built.SHORT)
class FieldCasesTest {
    private final List<Expectation> targets = Expectation.under(Path.of("src/test/field"));
    private EngineRun run;

    @BeforeAll
    void runEveryCase() {
        run = EngineRun.of("field", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachGetsTheVerdictThatItPromises() {
        return run.checks(targets);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            amqplib-no-prefetch-bad/V299                  | backlog       | EXHAUSTION | in flight
            amqplib-unconfirmed-publish-bad/V297          | paused-queued | LOSS      | status 202
            axios-retry-endless-bad/V304                  | status-503-lookup | EXHAUSTION | past limits.attempts
            axios-retry-retry-after-bad/V305              | retry-after-seconds-lookup | HERD | called again after
            bullmq-redis-outage-bad/resume                | restart       | STALL     | The process lived on
            nestjs-invalid-json-bad/V293                  | malformed     | STALL     | crashed the target
            spring-cloud-aws-dropped-deletes-bad/shutdown | after-effects | DUPLICATE | the target exited
            spring-data-redis-cancel-on-error-bad/V293    | malformed     | STALL     | Nothing moved
            spring-kafka-bare-deserializer-bad/V293       | malformed     | STALL     | Nothing moved
            spring-kafka-refused-commit-bad/V295          | fail-in-rebalance | LOSS  | refused the next commit
            rdkafka-one-partition-bad/shutdown            | after-effects | DUPLICATE | the target exited
            rascal-buffer-bad/V297                        | recovered-reconnected | LOSS | never arrived
            kafka-refused-publish-bad/V297                | refused-for-good | LOSS   | TOPIC_AUTHORIZATION_FAILED
            debezium-large-column-bad/V302                | updated       | LOSS      | stands in for a large value
            celery-due-later-bad/V299                     | backlog-not-due | EXHAUSTION | due in a day
            second-connection-bad/V299                    | backlog-reconnected | EXHAUSTION | second connection
            second-connection-gives-up/shutdown           | fail-in-shutdown | LOSS   | which then failed
            sqs-consumer-early-stop-bad/shutdown          | after-effects | DUPLICATE | the target exited
            """)
    void eachShowsTheSymptomThatWasReported(String id, String play, Symptom symptom, String words) {
        Result.PlayResult found = run.play(id, play);

        assertThat(found.verdict()).as(found.summary()).isEqualTo(Verdict.CONFIRMED);
        assertThat(found.summary()).contains(words);
        assertThat(run.results().get(id).symptoms()).contains(symptom);
    }

    @Test
    void theReleaseThatReadsRetryAfterIsRefutedOnThosePlays() {
        assertThat(run.results().get("axios-retry-retry-after-control/V305").plays())
                .extracting(play -> play.play() + " " + play.verdict())
                .containsExactly(
                        "together-lookup CONFIRMED",
                        "retry-after-seconds-lookup REFUTED",
                        "retry-after-date-lookup REFUTED");
    }

    @Test
    void theReleaseThatBuffersLosesNothingWhileItLives() {
        assertThat(run.play("rascal-buffer-buffers/V297", "recovered-reconnected")
                        .summary())
                .doesNotContain("never arrived");
    }

    @Test
    void workThatIsHandedBackIsANoteWithItsCount() {
        assertThat(run.results()
                        .get("bullmq-stalled-at-close-leaves/shutdown")
                        .notes()
                        .toString())
                .containsPattern("had taken \\d+ message");
        assertThat(run.results()
                        .get("bullmq-stalled-at-close-control/shutdown")
                        .notes()
                        .toString())
                .doesNotContain("handed-back");
    }

    @Test
    void exploreFindsTheTwoFaultsWithNoHintAndReplayTellsTheReleasesApart(@TempDir Path out) throws IOException {
        Path folder = Path.of("src/test/field/spring-kafka-refused-commit").toAbsolutePath();
        Cli explore = new Cli(
                out, Map.of(), "explore", folder.resolve("bad.ackcheck.yaml").toString(), "--out", "found");

        assertThat(explore.exitCode()).as(explore.output()).isEqualTo(1);
        assertThat(explore.output()).contains("none of its faults does alone", "Seek back");
        String schedule = explore.output().replaceFirst("(?s).*ackcheck replay (\\S+).*", "$1");
        assertThat(schedule).contains("-failing");
        assertThat(new Cli(out, Map.of(), "replay", schedule).exitCode()).isEqualTo(1);
        assertThat(new Cli(
                                out,
                                Map.of(),
                                "replay",
                                schedule,
                                "--target",
                                folder.resolve("control.ackcheck.yaml").toString())
                        .exitCode())
                .isZero();
    }
}
