package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.ResourceLock;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.EXAMPLES)
@Order(Built.LONG)
class ExamplesTest {
    /** Those that the tests below look into, and the quicker pairs of other oracles. The full suite has them all. */
    private static final Pattern SAMPLE = Pattern.compile(
            "kafka-java-(duplicate|early-commit-broken)|kafkajs-unawaited-broken|amqplib-(multiple|poison|publish|sigterm|order|overflow|schema)|auto-ack-broken"
                    + "|spring-kafka-poison-fixed|check-then-act|own-lease|swallow-poison|visibility|reconnect"
                    + "|axios-retry|amplification-broken|dropped-response");

    private final List<Expectation> examples = Expectation.under(Expectation.ROOT.resolve("examples")).stream()
            .filter(example -> Boolean.getBoolean("ackcheck.full")
                    || SAMPLE.matcher(example.target()).find())
            .toList();
    private final List<Expectation> timers = Expectation.under(Path.of("src/test/timers/known")).stream()
            .filter(target -> target.target().matches("ack-after-.*|dedup-.*|oauth-loss"))
            .toList();
    private EngineRun run;
    private EngineRun patient;

    @BeforeAll
    void runEveryExampleOnItsOracle() {
        if (Boolean.getBoolean("ackcheck.full")) {
            run = EngineRun.of("examples", examples, false);
            return;
        }
        // These mostly wait, so they cost nothing beside the others.
        CompletableFuture<EngineRun> waiting =
                CompletableFuture.supplyAsync(() -> EngineRun.of("timers", timers, false));
        run = EngineRun.quick("examples", examples, EngineRun.JOBS);
        patient = waiting.join();
    }

    @TestFactory
    Stream<DynamicTest> eachGetsTheVerdictThatItPromises() {
        return run.checks(examples);
    }

    /** The full suite plays the examples patiently, and has all of these in {@link TimersTest}. */
    @TestFactory
    Stream<DynamicTest> programsWithATimerGetTheirVerdictsUnderDefaultLimits() {
        return patient == null ? Stream.of() : patient.checks(timers);
    }

    @Test
    void everySavedHistoryGivesItsVerdictAgain() throws IOException {
        List<Result.PlayResult> plays = run.results().values().stream()
                .flatMap(result -> result.plays().stream())
                .filter(play -> play.history() != null)
                .toList();
        assertThat(plays).hasSizeGreaterThan(examples.size());
        for (Result.PlayResult play : plays) {
            assertThat(Checkers.judge(run.history(play)).verdict())
                    .as(play.history())
                    .isEqualTo(play.verdict());
        }
    }

    @Test
    void aDuplicateComesWithItsCountsPlaceRuleAndFix() {
        Result result = run.results().get("kafka-java-duplicate-broken/V292");

        assertThat(result.symptoms()).containsExactly(Symptom.DUPLICATE);
        assertThat(run.play(result.id(), "lost-ack").effects()).containsEntry("charge", new Tally(1, 0, 1));
        assertThat(result.location()).startsWith("src/main/java/example/DuplicateBroken.java:");
        assertThat(result.rule()).contains("committed offset");
        assertThat(result.fix()).contains("idempotency key");
        assertThat(result.replay()).contains("duplicate-broken.ackcheck.yaml --oracle V292 --seed ");
    }

    @Test
    void theFixSpeaksTheLanguageOfTheClientOnTheWire() {
        assertThat(run.results().get("kafkajs-unawaited-broken/V291").fix()).contains("eachMessage");
        assertThat(run.results().get("kafka-java-early-commit-broken/V291").fix())
                .contains("commitSync");
        assertThat(run.results().get("amqplib-multiple-ack-broken/V291").fix()).contains("allUpTo");
        assertThat(run.results().get("rabbitmq-java-auto-ack-broken/V291").fix())
                .contains("basicAck");
    }

    @Test
    void aLossAfterAnEarlyRedeliveryIsTriedAgainInRealTime() throws IOException {
        Result.PlayResult play = run.play("design-own-lease/V291", "hold-charge");

        assertThat(play.history()).endsWith("hold-charge.real-time.jsonl");
        assertThat(run.history(play).has(FastForwarded.class)).isFalse();
    }

    @Test
    void boundedRetriesWellPastTheAttemptLimitAreNoLoop() throws IOException {
        assertThat(run.history(run.play("spring-kafka-poison-fixed/V293", "fail-charge"))
                        .events(EffectFailed.class))
                .hasSize(10);
        assertThat(run.history(run.play("amqplib-poison-fixed/V293", "fail-charge"))
                        .events(EffectFailed.class))
                .hasSize(21);
    }

    @Test
    void everyVerdictFromAnEmulatorSaysSo() {
        assertThat(run.results().values())
                .filteredOn(result -> result.broker().type().equals("sqs"))
                .isNotEmpty()
                .allMatch(result -> result.summary().contains("emulator"));
    }

    @Test
    void aCommitOnATimerIsCaughtUnderEachGroupProtocol() {
        Assumptions.assumeTrue(Boolean.getBoolean("ackcheck.full"));
        assertThat(List.of("", "cooperative-", "new-protocol-"))
                .allMatch(protocol -> run.play("kafka-java-rebalance-" + protocol + "broken/V295", "join-in-flow")
                                .verdict()
                        == Verdict.CONFIRMED);
    }

    @Test
    void aLoggedDropIsOfLowSeverity() {
        assertThat(run.results().get("design-swallow-poison/V293").severity()).isEqualTo(Severity.LOW);
    }

    @Test
    void retriesAreCountedByLayer() {
        assertThat(run.results().get("spring-kafka-amplification-broken/V306").summary())
                .contains("15 calls in two layers (3 per delivery × 5 deliveries)");
    }
}
