package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static dev.ackcheck.oracles.check.Judgements.assertVerdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallerLeft;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverrunTest {
    private static final Event ARRIVED = new EffectArrived(1, "s", "charge");
    private static final List<Event> BEGUN =
            List.of(new Budgeted("s", 2000, true, 1000), new Triggered("s", Role.SUBJECT), ARRIVED, held("s"));
    private static final Event HUNG_UP = new EffectDiscarded(1, "s", "charge");

    @ParameterizedTest
    @CsvSource({"800, 0, REFUTED", "1000, 0, REFUTED", "2000, 0, CONFIRMED", ", 0, CONFIRMED", "2000, 400, INCONCLUSIVE"
    })
    void aCallMayBeGivenWhatWasLeftAtTheLastAnswer(Long given, long lag, Verdict verdict) {
        assertThat(judge(
                                Oracle.V309,
                                "budget",
                                BEGUN,
                                after(1100),
                                charged(1, "s"),
                                new Lagged(lag),
                                after(500),
                                ARRIVED,
                                new BudgetPassed("s", "charge", given))
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({"0, CONFIRMED", "400, INCONCLUSIVE"})
    void anOpenCallConfirmsUnlessTheMachineStoodStill(long lag, Verdict verdict) {
        assertThat(judge(Oracle.V309, "slow-charge", BEGUN, after(2500), new Lagged(lag), after(600), new Released())
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aCallThatEndsWithinTheMarginRefutes() {
        assertThat(judge(
                                Oracle.V309,
                                "slow-charge",
                                BEGUN,
                                after(2800),
                                new EffectDiscarded(1, "s", "charge"),
                                after(300),
                                new Released())
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aDeadlineThatWasNotWaitedOutProvesNothing() {
        assertThat(judge(Oracle.V309, "slow-charge", BEGUN, after(2100), new Released())
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void aCallThatTheTargetGaveUpUsedTimeToo() {
        assertThat(judge(
                                Oracle.V309,
                                "budget",
                                BEGUN,
                                after(1000),
                                new EffectDiscarded(1, "s", "charge"),
                                ARRIVED,
                                new BudgetPassed("s", "charge", 2000L))
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    private static Judgement slow(Object... steps) {
        return judge(Oracle.V309, "slow-charge", at(10_000), BEGUN, List.of(steps));
    }

    private static Judgement budget(Object... steps) {
        return judge(Oracle.V309, "budget", at(10_000), BEGUN, at(11_200), charged(1, "s"), List.of(steps));
    }

    private static Event passed(Long millis) {
        return new BudgetPassed("s", "charge", millis);
    }

    @Test
    void anExpiredMessageMustHaveNoEffect() {
        Event sent = sent("s", Role.SUBJECT);
        assertConfirmed(
                judge(Oracle.V309, "expired", sent, handled(1, "s"), SETTLED), Symptom.PHANTOM, "applied all the same");
        assertRefuted(judge(Oracle.V309, "expired", sent, delivered(1, "s"), SETTLED), "no effect");
        assertInconclusive(judge(Oracle.V309, "expired", sent, delivered(1, "s")), Cause.NOT_SETTLED);
        assertNotLanded(judge(Oracle.V309, "expired", sent, SETTLED));
    }

    @Test
    void aBudgetMayBeAFifthOfASecondTooLong() {
        assertRefuted(budget(passed(1000L)), "None of 1 call(s)");
        assertConfirmed(budget(passed(1001L)), Symptom.EXHAUSTION, "given 1.0 s with at most 0.8 s left");
        assertConfirmed(budget(passed(null)), Symptom.EXHAUSTION, "given no deadline");
        assertNotLanded(budget(new BudgetPassed("other", "charge", null)));
    }

    @Test
    void aStandstillOfAQuarterOfTheExcessLeavesItOpen() {
        assertInconclusive(budget(new Lagged(100), passed(1400L)), Cause.TOO_NOISY, "600 ms too much");
        assertConfirmed(budget(new Lagged(100), passed(1401L)), Symptom.EXHAUSTION);
    }

    @Test
    void noCallMayBeginAMarginAfterTheDeadline() {
        assertRefuted(
                slow(HUNG_UP, at(13_000), ARRIVED, at(13_000), new Released()),
                "had 2.0 s",
                "gave the call up",
                "watched for 1.0 s");
        assertConfirmed(
                slow(HUNG_UP, at(13_500), ARRIVED, new Released()),
                Symptom.EXHAUSTION,
                "called 1.5 s after the deadline");
    }

    @Test
    void aCallThatWasGivenTheDeadlineMayStayOpen() {
        assertRefuted(
                slow(passed(1900L), at(13_000), new Released(), new EffectFailed(1, "s", "charge")),
                "passed what was left on");
        assertInconclusive(slow(passed(1900L), at(13_000), new Released(), TIMED_OUT), Cause.TIMED_OUT);
    }

    @ParameterizedTest
    @CsvSource({
        "12000, 250, CONFIRMED",
        "12000, 251, INCONCLUSIVE",
        "11999, 900, CONFIRMED",
        "14900, 900, INCONCLUSIVE",
        "14901, 900, CONFIRMED"
    })
    void onlyAStandstillAroundTheMarginExcusesAnOpenCall(long seenAt, long lag, Verdict verdict) {
        assertVerdict(slow(at(seenAt), new Lagged(lag), at(15_000), new Released()), verdict);
    }

    @Test
    void workMustStopOnceItsCallerHasGone() {
        List<Object> gone =
                List.of(new Triggered("s", Role.SUBJECT), ARRIVED, held("s"), new CallerLeft("s", 1000), after(1500));
        assertConfirmed(
                judge(Oracle.V309, "caller-gone-charge", gone, new Released()),
                Symptom.EXHAUSTION,
                "caller hung up",
                "1.0 s after its caller had gone");
        assertRefuted(judge(Oracle.V309, "caller-gone-charge", gone, HUNG_UP, new Released()));
    }
}
