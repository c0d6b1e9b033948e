package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.PROVEN_STALL;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import java.util.List;
import org.junit.jupiter.api.Test;

class AckBeforeEffectTest {
    private static final List<Event> IN_HAND = List.of(sent("k", Role.SUBJECT), delivered(1, "k"), held("k"));
    private static final List<Event> CRASH = List.of(KILLED, RESTARTED);

    private static Judgement judged(Object... steps) {
        return judge(Oracle.V291, "hold-charge", steps);
    }

    @Test
    void confirmsWhenAnAckedMessageIsGoneWithItsEffectUnapplied() {
        Judgement judgement = judged(IN_HAND, acked(1, "k"), CRASH, SETTLED);

        assertThat(judgement.defects()).containsExactly(new Defect(Symptom.LOSS, "charge", Severity.HIGH));
        assertThat(judgement.effects()).containsEntry("charge", new Tally(1, 1, 0));
    }

    @Test
    void refutesWhenTheWorkIsDoneAfterTheRestartThoughANeighbourRepeats() {
        Judgement judgement = judged(
                sent("j", Role.GOOD),
                delivered(1, "j"),
                charged(1, "j"),
                IN_HAND,
                CRASH,
                handled(2, "j"),
                handled(2, "k"),
                SETTLED);

        assertThat(judgement.verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(judgement.effects()).containsEntry("charge", new Tally(1, 0, 1));
    }

    @Test
    void refutesAnEarlyAckAfterADurableHandOff() {
        assertThat(judged(IN_HAND, acked(1, "k"), CRASH, charged(2, "k"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aDeadLetteredMessageIsNotLostAndAParkedOneIsUndecided() {
        assertThat(judged(IN_HAND, CRASH, SETTLED, found("k", Place.DEAD_LETTER))
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(judged(IN_HAND, acked(1, "k"), CRASH, SETTLED, found("k", Place.HANDED_OFF))
                        .cause())
                .isEqualTo(Cause.MESSAGE_PARKED);
    }

    @Test
    void runningOutOfTimeConfirmsNothing() {
        assertThat(judged(IN_HAND, acked(1, "k"), CRASH, new GaveUp(Cause.TIMED_OUT, "late"))
                        .cause())
                .isEqualTo(Cause.TIMED_OUT);
    }

    @Test
    void provesNothingWithoutAKillOrWhenTheEarlyAckDidNotTake() {
        assertThat(judged(IN_HAND, charged(1, "k"), SETTLED).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
        assertThat(judged(IN_HAND, acked(1, "k"), CRASH, handled(2, "k"), SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void aLossAfterAnEarlyRedeliveryMustRepeatInRealTime() {
        List<Event> skipped = List.of(RESTARTED, delivered(2, "k"), acked(2, "k"), SETTLED);

        assertThat(judged(IN_HAND, KILLED, new FastForwarded(1, "evicted"), skipped)
                        .cause())
                .isEqualTo(Cause.NEEDS_REAL_TIME);
        assertThat(judged(IN_HAND, KILLED, skipped).verdict()).isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void confirmsAStrandedMessageOnlyIfATwinDrains() {
        List<Object> stranded = List.of(IN_HAND, CRASH, new Stalled(30_000), found("k", Place.WAITING));

        assertThat(judged(stranded, new TwinFinished(true)).defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.STALL);
        assertThat(judged(stranded, new TwinFinished(false)).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void withOnlyALogLineTheWireIsTheProof() {
        List<Event> autoAcked = List.of(sent("k", Role.SUBJECT), new DeliveryWithheld(1, "k", true));
        List<Event> unacked = List.of(sent("k", Role.SUBJECT), new DeliveryWithheld(1, "k", false));

        assertThat(Checkers.judge(history(Oracle.V291, "held-delivery", true, autoAcked, CRASH, SETTLED))
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
        assertThat(Checkers.judge(history(Oracle.V291, "held-delivery", true, unacked, CRASH, handled(2, "k"), SETTLED))
                        .cause())
                .isEqualTo(Cause.EFFECT_NOT_HOLDABLE);
    }

    @Test
    void anAcceptanceCoversExactlyItsOwnDefect() {
        Judgement loss = judged(IN_HAND, acked(1, "k"), CRASH, SETTLED);

        assertThat(loss.under(Oracle.V291, List.of(new Acceptance(Oracle.V291, "charge", Symptom.LOSS, "why")))
                        .verdict())
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(loss.under(
                        Oracle.V291,
                        List.of(
                                new Acceptance(Oracle.V291, "mail", Symptom.LOSS, "why"),
                                new Acceptance(Oracle.V291, "charge", Symptom.STALL, "why"),
                                new Acceptance(Oracle.V292, "charge", Symptom.LOSS, "why"))))
                .isEqualTo(loss);
    }

    @Test
    void tellsWhatTheTargetHadDoneByTheKill() {
        assertConfirmed(
                judged(IN_HAND, acked(1, "k"), CRASH, SETTLED),
                Symptom.LOSS,
                "acked a message while its \"charge\" was held",
                "for message k,",
                "watched for 1.0 s");
        assertRefuted(
                judged(at(1000), IN_HAND, at(3020), CRASH, handled(2, "k"), SETTLED),
                "did not ack a message in the 2.0 s",
                "done after the restart");
        assertConfirmed(
                judged(sent("k", Role.SUBJECT), new DeliveryWithheld(1, "k", true), CRASH, SETTLED),
                Symptom.LOSS,
                "already auto-acked");
    }

    @Test
    void aKillWithNoWorkInHandProvesNothing() {
        assertNotLanded(judged(IN_HAND, charged(1, "k"), CRASH, SETTLED));
        assertNotLanded(judged(sent("k", Role.SUBJECT), delivered(1, "k"), CRASH, SETTLED));
    }

    @Test
    void aParkedMessageIsToldByWhereItIs() {
        assertInconclusive(
                judged(IN_HAND, CRASH, SETTLED, found("k", Place.WAITING)),
                Cause.MESSAGE_PARKED,
                "still unacked in somewhere");
        assertInconclusive(
                judged(IN_HAND, CRASH, PROVEN_STALL, found("k", Place.HANDED_OFF)),
                Cause.MESSAGE_PARKED,
                "may live on in somewhere");
    }

    @Test
    void aMessageThatAnAckCoversIsLostThoughItWasNeverDelivered() {
        assertConfirmed(
                judged(IN_HAND, sent("j", Role.GOOD), acked(1, "j"), CRASH, handled(2, "k"), SETTLED),
                Symptom.LOSS,
                "for message j");
    }
}
