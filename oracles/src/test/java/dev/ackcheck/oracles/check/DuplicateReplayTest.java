package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Spoiled;
import java.util.List;
import org.junit.jupiter.api.Test;

class DuplicateReplayTest {
    private static final List<Event> ACK_LOST = List.of(
            sent("k", Role.SUBJECT), delivered(1, "k"), charged(1, "k"), new AckWithheld(1, "k"), KILLED, RESTARTED);

    private static Judgement lostAck(Object... after) {
        return judge(Oracle.V292, "lost-ack", ACK_LOST, List.of(after));
    }

    @Test
    void confirmsWhenALostAckLeadsToASecondCharge() {
        assertThat(lostAck(handled(2, "k"), SETTLED).defects())
                .containsExactly(new Defect(Symptom.DUPLICATE, "charge", Severity.HIGH));
    }

    @Test
    void refutesWhenTheSinkDropsTheRepeat() {
        assertThat(lostAck(delivered(2, "k"), new EffectDeduplicated(2, "k", "charge", "k"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void refutesNothingWithoutASecondDeliveryOrBeforeItHasSettled() {
        assertThat(lostAck(SETTLED).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
        assertThat(lostAck(delivered(2, "k")).cause()).isEqualTo(Cause.NOT_SETTLED);
    }

    @Test
    void aFixMayNotTradeADuplicateForALoss() {
        Judgement judgement = lostAck(
                delivered(2, "k"),
                sent("s", Role.SENTINEL),
                delivered(2, "s"),
                new EffectDeduplicated(2, "s", "charge", "k"),
                SETTLED);

        assertThat(judgement.defects()).extracting(Defect::symptom).containsExactly(Symptom.LOSS);
    }

    @Test
    void aSpoiledOrBypassedTrialProvesNothing() {
        assertThat(lostAck(handled(2, "k"), SETTLED, new Spoiled(Cause.TAP_FAILED, "bad frame"))
                        .cause())
                .isEqualTo(Cause.TAP_FAILED);
        assertThat(lostAck(handled(2, "k"), sent("s", Role.SENTINEL), charged(2, "s"), SETTLED)
                        .cause())
                .isEqualTo(Cause.TAP_BYPASSED);
    }

    @Test
    void aCopyThatTheBrokerDroppedDidNotLand() {
        Judgement judgement = judge(
                Oracle.V292,
                "published-twice",
                sent("k", Role.SUBJECT),
                handled(1, "k"),
                new Sent("k", 2, Role.SUBJECT),
                SETTLED);

        assertThat(judgement.cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void aRaceNeedsTheRivalToHaveItsCopyWhileTheFirstIsHeld() {
        List<Event> first = List.of(sent("k", Role.SUBJECT), delivered(1, "k"), held("k"));

        assertThat(judge(Oracle.V292, "race", first, delivered(2, "k"), charged(1, "k"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(judge(Oracle.V292, "race", first, charged(1, "k"), delivered(2, "k"), SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
        assertThat(judge(Oracle.V292, "race", first, delivered(1, "k"), charged(1, "k"), SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void aMessagePublishedTwiceMustApplyOnce() {
        List<Object> both =
                List.of(sent("k", Role.SUBJECT), handled(1, "k"), new Delivered(1, "k", 2, "orders", false));
        assertRefuted(judge(Oracle.V292, "published-twice", both, SETTLED), "both copies were delivered");
    }

    @Test
    void anExpiredInboxKeyNeedsTheSecondCopyToCome() {
        List<Object> expired =
                List.of(sent("k", Role.SUBJECT), handled(1, "k"), new RowsDeleted("k", List.of("inbox")));
        assertConfirmed(
                judge(
                        Oracle.V303,
                        "key-expired",
                        expired,
                        new Delivered(1, "k", 2, "orders", false),
                        charged(1, "k"),
                        SETTLED),
                Symptom.DUPLICATE,
                "inbox key was removed");
        assertNotLanded(judge(Oracle.V303, "key-expired", expired, delivered(1, "k"), SETTLED));
    }

    @Test
    void aRestartedProcessIsNoRival() {
        assertNotLanded(judge(
                Oracle.V292,
                "race",
                sent("k", Role.SUBJECT),
                delivered(1, "k"),
                held("k"),
                new Exited(1, 1),
                handled(2, "k"),
                SETTLED));
    }

    @Test
    void aLostAckLandsOnceAPublishHasLeftThoughItsTransactionIsOpen() {
        List<Event> begun = List.of(sent("k", Role.SUBJECT), delivered(1, "k"));
        List<Object> replayed = List.of(new AckWithheld(1, "k"), KILLED, handled(2, "k"), SETTLED);
        assertRefuted(judge(Oracle.V292, "lost-ack", begun, called("k"), replayed));
        assertNotLanded(judge(Oracle.V292, "lost-ack", begun, replayed));
    }
}
