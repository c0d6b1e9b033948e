package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.answered;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.CallLimit;
import dev.ackcheck.oracles.history.Callee.Complained;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RetriesTest {
    private static final Event SENT = sent("p", Role.POISON);
    private static final Event ARRIVED = new EffectArrived(1, "p", "charge");
    private static final Event DEAD = found("p", Place.DEAD_LETTER);

    private static List<Event> failed(int status, long retryAfter) {
        return List.of(ARRIVED, new EffectFailed(1, "p", "charge"), new CallFailed("p", "charge", status, retryAfter));
    }

    private static List<Object> delivery(int calls, int status) {
        return List.of(delivered(1, "p"), Collections.nCopies(calls, failed(status, 0)));
    }

    @ParameterizedTest
    @CsvSource({"2, LOW", "3, LOW", "4, MEDIUM"})
    void aFewRetriesOfAPermanentErrorAreOfLowSeverity(int calls, Severity severity) {
        assertThat(judge(Oracle.V304, "status-400-charge", SENT, delivery(calls, 400), DEAD, SETTLED)
                        .defects())
                .extracting(Defect::severity)
                .containsExactly(severity);
    }

    @ParameterizedTest
    @CsvSource({"5, REFUTED", "6, CONFIRMED"})
    void theCapIsTheLimitOnAttempts(int calls, Verdict verdict) {
        assertThat(judge(Oracle.V304, "status-503-charge", SENT, delivery(calls, 503), acked(1, "p"), SETTLED, DEAD)
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aBackoffLongerThanTheTrialIsNoMissingCap() {
        assertThat(judge(Oracle.V304, "status-503-charge", SENT, delivery(2, 503), new GaveUp(Cause.TIMED_OUT, "late"))
                        .cause())
                .isEqualTo(Cause.NOT_SETTLED);
    }

    @Test
    void silenceAfterTheAckIsALossOnlyIfTheAckFollowedTheFailure() {
        assertThat(judge(Oracle.V304, "status-503-charge", SENT, delivery(1, 503), acked(1, "p"), SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
        assertThat(judge(
                                Oracle.V304,
                                "status-503-charge",
                                SENT,
                                delivered(1, "p"),
                                acked(1, "p"),
                                failed(503, 0),
                                SETTLED)
                        .cause())
                .isEqualTo(Cause.LOSS_UNPROVEN);
    }

    @ParameterizedTest
    @CsvSource({"1, 10, REFUTED", "10, 1, REFUTED", "11, 1, CONFIRMED", "2, 2, CONFIRMED"})
    void oneLayerMayRetryUpToTheLimitOnCalls(int perDelivery, int deliveries, Verdict verdict) {
        assertThat(judge(
                                Oracle.V306,
                                "fail-charge",
                                new CallLimit(10),
                                SENT,
                                Collections.nCopies(deliveries, delivery(perDelivery, 503)),
                                SETTLED,
                                DEAD)
                        .verdict())
                .isEqualTo(verdict);
    }

    @ParameterizedTest
    @CsvSource({
        "seconds, 1500, 0, CONFIRMED",
        "seconds, 1900, 0, REFUTED",
        "date, 1100, 0, REFUTED",
        "date, 500, 0, CONFIRMED",
        "seconds, 2100, 1500, INCONCLUSIVE"
    })
    void retryAfterIsKeptWithinAMarginAndAStandstillProvesNoWait(String form, long waited, long lag, Verdict verdict) {
        assertThat(judge(
                                Oracle.V305,
                                "retry-after-" + form + "-charge",
                                sent("p", Role.SUBJECT),
                                delivered(1, "p"),
                                failed(429, 2000),
                                after(waited),
                                new Lagged(lag),
                                ARRIVED,
                                charged(1, "p"),
                                acked(1, "p"),
                                SETTLED)
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aCallerThatNeverTimedOutRefutesNothing() {
        assertThat(judge(
                                Oracle.V307,
                                "unanswered-charge",
                                sent("p", Role.SUBJECT),
                                delivered(1, "p"),
                                ARRIVED,
                                charged(1, "p"),
                                new AnswerHeld(1, "p", "charge"),
                                new AnswerDropped(1, "p", "charge"),
                                acked(1, "p"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.BLOCKED);
    }

    @Test
    void oneLoopThroughARetryQueueIsOneLayer() {
        List<Object> again = List.of(new Delivered(1, "p", 1, "orders.retry", false), failed(503, 0));

        assertThat(judge(
                                Oracle.V306,
                                "fail-charge",
                                new CallLimit(10),
                                SENT,
                                delivery(1, 503),
                                again,
                                again,
                                again,
                                SETTLED,
                                DEAD)
                        .summary())
                .contains("4 calls in one layer");
    }

    @Test
    void aBreakerThatOpensBeforeAnyRetryRefutesNothing() {
        assertThat(judge(Oracle.V305, "together-charge", sent("p", Role.SUBJECT), delivery(1, 503), SETTLED, DEAD)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    private static Judgement capped(Object... steps) {
        return judge(Oracle.V304, "status-503-charge", steps);
    }

    @Test
    void aPermanentErrorThatIsNotRetriedRefutes() {
        assertRefuted(
                judge(Oracle.V304, "status-422-charge", SENT, delivery(1, 422), SETTLED),
                "422, which no retry can mend",
                "watched for 1.0 s");
    }

    @Test
    void aFailureHasNotVanishedIfItIsAnsweredDeadLetteredOrLogged() {
        List<Object> asked = List.of(new Triggered("p", Role.POISON), failed(0, 0));
        assertRefuted(
                capped(asked, answered("p", Reply.REFUSAL), SETTLED, found("p", Place.HANDED_OFF)),
                "connection reset",
                "its caller got 503");
        assertRefuted(
                capped(SENT, delivery(2, 503), SETTLED, DEAD), "503 every time", "the program), and dead-lettered");
        assertRefuted(
                capped(SENT, delivery(2, 503), new Complained("p", "p failed", true), SETTLED), "said \"p failed\"");
        assertInconclusive(
                capped(SENT, delivery(2, 503), new Complained("p", "done p", false), SETTLED),
                Cause.LOSS_UNPROVEN,
                "said only");
    }

    @Test
    void aSilentSuccessIsALossOnlyIfItFollowedTheFailure() {
        Event asked = new Triggered("p", Role.POISON);
        assertConfirmed(
                capped(asked, failed(503, 0), answered("p", Reply.SUCCESS), SETTLED), Symptom.LOSS, "reported success");
        assertInconclusive(capped(asked, answered("p", Reply.SUCCESS), failed(503, 0), SETTLED), Cause.LOSS_UNPROVEN);
    }

    @Test
    void aMessageInARetryQueueOrAFailedRunLeavesTheCapOpen() {
        assertInconclusive(capped(SENT, delivery(2, 503), SETTLED, found("p", Place.WAITING)), Cause.MESSAGE_PARKED);
        assertInconclusive(
                capped(SENT, delivery(2, 503), new GaveUp(Cause.TARGET_CRASHED, "gone")), Cause.TARGET_CRASHED);
    }

    @Test
    void amplificationIsGraverPastTheLimit() {
        Judgement within =
                judge(Oracle.V306, "fail-charge", new CallLimit(10), SENT, delivery(5, 503), delivery(5, 503), SETTLED);
        Judgement past = judge(Oracle.V306, "fail-charge", new CallLimit(10), SENT, delivery(11, 503));
        assertThat(within.defects()).extracting(Defect::severity).containsExactly(Severity.MEDIUM);
        assertThat(within.summary()).endsWith("(5 per delivery × 2 deliveries).");
        assertThat(past.defects()).extracting(Defect::severity).containsExactly(Severity.HIGH);
        assertThat(past.summary()).endsWith("before the play ended, past limits.calls (10).");
        assertInconclusive(
                judge(Oracle.V306, "fail-charge", new CallLimit(10), SENT, delivery(2, 503)), Cause.NOT_SETTLED);
    }
}
