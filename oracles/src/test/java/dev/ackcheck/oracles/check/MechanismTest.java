package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class MechanismTest {
    private static final List<Event> CHARGED = List.of(delivered(1, "m"), charged(1, "m"));
    private static final List<Event> CRASHED = List.of(delivered(1, "m"), held("m"), KILLED);
    private static final Event ANSWER_HELD = new Event.AnswerHeld(1, "m", "charge");
    private static final Event RIVAL_CALLED = new Event.EffectArrived(2, "m", "charge");

    @Test
    void aRedeliveryThatIsAckedWithNoCallWasMarkedBeforeItsEffect() {
        assertThat(ofLoss(CRASHED, delivered(2, "m"), acked(2, "m"))).contains(Mechanism.MARKED_BEFORE_EFFECT);
    }

    @Test
    void soWasOneThatFollowsARejection() {
        assertThat(ofLoss(
                        delivered(1, "m"),
                        held("m"),
                        new Event.Rejected(1, "m", "orders", true),
                        delivered(1, "m"),
                        acked(1, "m"),
                        KILLED))
                .contains(Mechanism.MARKED_BEFORE_EFFECT);
    }

    @Test
    void anEarlyAckIsNotBlamedOnAGuard() {
        assertThat(ofLoss(delivered(1, "m"), held("m"), acked(1, "m"), KILLED)).isEmpty();
    }

    @Test
    void aRedeliveryThatWasTriedOrPassedOnIsNotBlamedOnAGuard() {
        assertThat(ofLoss(CRASHED, delivered(2, "m"), RIVAL_CALLED, acked(2, "m")))
                .isEmpty();
        assertThat(ofLoss(CRASHED, delivered(2, "m"), new Event.Published(2, "m", "later"), acked(2, "m")))
                .isEmpty();
    }

    @Test
    void aFirstDeliveryAfterTheCrashIsNotBlamedOnAGuard() {
        assertThat(ofLoss(KILLED, delivered(2, "m"), acked(2, "m"))).isEmpty();
    }

    @Test
    void aKillWhileTheAnswerIsHeldComesBeforeAnyRecordHoweverLateTheRepeat() {
        assertThat(ofDuplicate(CHARGED, ANSWER_HELD, KILLED, after(90_000), handled(2, "m")))
                .contains(Mechanism.RECORDED_AFTER_EFFECT);
    }

    @Test
    void aHeldCheckpointCountsOnlyIfItNeverApplied() {
        assertThat(ofDuplicate(CHARGED, new Event.StepHeld(1, "m", "SET", false), KILLED, handled(2, "m")))
                .contains(Mechanism.RECORDED_AFTER_EFFECT);
        assertThat(ofDuplicate(CHARGED, new Event.StepHeld(1, "m", "SET", true), KILLED, handled(2, "m")))
                .isEmpty();
    }

    @Test
    void aHeldAnswerWithNoKillShowsNothing() {
        assertThat(ofDuplicate(CHARGED, ANSWER_HELD, handled(2, "m"))).isEmpty();
    }

    @Test
    void aRepeatAMinuteAfterACrashOrAnAckOutlivedItsKey() {
        assertThat(ofDuplicate(CHARGED, KILLED, after(60_000), handled(2, "m"))).contains(Mechanism.KEY_EXPIRED);
        assertThat(ofDuplicate(handled(1, "m"), after(60_000), handled(1, "m"))).contains(Mechanism.KEY_EXPIRED);
    }

    @Test
    void aPromptRedeliveryShowsNothingEvenIfItsEffectIsSlow() {
        assertThat(ofDuplicate(CHARGED, KILLED, delivered(2, "m"), after(60_000), charged(2, "m")))
                .isEmpty();
    }

    @Test
    void aLateRedeliveryByALeaseIsNotBlamedOnAKey() {
        assertThat(ofDuplicate(CHARGED, after(60_000), handled(2, "m"))).isEmpty();
    }

    @Test
    void twoCallsAtOnceAreARaceOnlyBetweenTwoPublishedCopies() {
        Event first = new Event.Sent("m", 1, Event.Role.SUBJECT);
        Event second = new Event.Sent("m", 2, Event.Role.SUBJECT);
        List<Event> both = List.of(called("m"), RIVAL_CALLED, charged(2, "m"), charged(1, "m"));

        assertThat(ofDuplicate(first, second, both)).contains(Mechanism.CONCURRENT_COPIES);
        assertThat(ofDuplicate(first, both)).isEmpty();
    }

    @Test
    void aJudgementWithNoDefectHasNoMechanism() {
        assertThat(Mechanism.of(historyOf(handled(1, "m")), Judgement.blocked("")))
                .isEmpty();
    }

    private static Optional<Mechanism> ofLoss(Object... steps) {
        return of(Symptom.LOSS, historyOf(steps));
    }

    private static Optional<Mechanism> ofDuplicate(Object... steps) {
        return of(Symptom.DUPLICATE, historyOf(steps));
    }

    private static Optional<Mechanism> of(Symptom symptom, History history) {
        List<Defect> defects = List.of(new Defect(symptom, "charge", Severity.HIGH));
        return Mechanism.of(history, new Judgement(Verdict.CONFIRMED, "", null, defects, Map.of(), history.entries()));
    }
}
