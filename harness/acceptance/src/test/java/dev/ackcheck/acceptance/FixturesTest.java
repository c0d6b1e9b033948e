package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Severity;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.engine.TestExecutionResult;

@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.FIXTURES)
@Order(Built.LONG)
class FixturesTest {
    private final List<Expectation> targets = Expectation.under(Expectation.FIXTURES);
    private EngineRun run;

    @BeforeAll
    void runEveryTarget() {
        run = EngineRun.of("fixtures", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachGetsTheVerdictThatItPromises() {
        return run.checks(targets);
    }

    @Test
    void holdsEachEffectInTurnAndCallsACriticalLossABlocker() {
        assertThat(run.play("second-effect/V291", "hold-charge")
                        .effects()
                        .get("charge")
                        .lost())
                .isZero();
        assertThat(run.play("second-effect/V291", "hold-mail")
                        .effects()
                        .get("mail")
                        .lost())
                .isPositive();
        assertThat(run.results().get("second-effect/V291").severity()).isEqualTo(Severity.BLOCKER);
    }

    @Test
    void playsADeclaredPoisonBesideTheBuiltInOnes() {
        assertThat(run.results().get("declared-poison/V293").plays())
                .extracting(play -> play.play() + " " + play.verdict())
                .containsExactly(
                        "malformed REFUTED", "fail-charge REFUTED", "declared-1 CONFIRMED", "two-at-once REFUTED");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            not-found      | not-found.ackcheck.yaml:3: | Install it
            crashes        | exited with code 3         | no database
            never-connects | did not connect            | broker.listen
            wrong-queue    | reads invoices, not orders | consumes.from
            missing-queue  | NOT_FOUND                  | broker.topology
            wrong-body     | on a good message          | consumes.message
            wrong-path     | called POST /charges       | http.stubs
            wrong-line     | its line "Processed m      | matches any text
            two-groups     | billing                    | consumes.group
            """)
    void aFailedControlNamesTheCauseAndTheNextStep(String target, String cause, String nextStep) {
        assertThat(run.results().get(target + "/V292").summary()).contains(cause, nextStep);
    }

    @Test
    void confirmedFailsAndInconclusiveIsAnErrorAndNeitherIsSkipped() {
        assertThat(outcome("log-auto-ack").getThrowable()).containsInstanceOf(AssertionError.class);
        assertThat(outcome("log-manual-ack").getStatus()).isEqualTo(TestExecutionResult.Status.FAILED);
        assertThat(outcome("log-manual-ack").getThrowable()).containsInstanceOf(RuntimeException.class);
        assertThat(outcome("accepted").getStatus()).isEqualTo(TestExecutionResult.Status.SUCCESSFUL);
        assertThat(outcome("every-key").getStatus()).isEqualTo(TestExecutionResult.Status.SUCCESSFUL);
        assertThat(run.events().testEvents().skipped().list())
                .extracting(event -> event.getTestDescriptor().getDisplayName())
                .containsExactly("nothing-to-play V292 duplicate-replay");
    }

    private TestExecutionResult outcome(String target) {
        return run.events()
                .testEvents()
                .finished()
                .filter(event -> event.getTestDescriptor().getDisplayName().startsWith(target + " "))
                .findFirst()
                .orElseThrow()
                .getRequiredPayload(TestExecutionResult.class);
    }
}
