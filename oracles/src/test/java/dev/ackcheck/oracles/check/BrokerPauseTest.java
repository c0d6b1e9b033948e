package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.judgeWithMail;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;

class BrokerPauseTest {
    private static final Event TRIGGERED = new Triggered("m1", Role.SUBJECT);
    private static final Event WITHHELD = new PublishWithheld(1, "orders");
    private static final Event PAUSED = new BrokerInterrupted(Outage.PAUSED);
    private static final Event RECOVERED = new BrokerRecovered(1000);

    private static Event told(Reply reply) {
        return new TriggerAnswered("m1", reply, "status");
    }

    @Test
    void confirmsASuccessWhoseMessageNeverArrives() {
        assertThat(judge(
                                Oracle.V297,
                                "paused-charge",
                                TRIGGERED,
                                WITHHELD,
                                told(Reply.SUCCESS),
                                KILLED,
                                RESTARTED,
                                SETTLED)
                        .defects())
                .containsExactly(new Defect(Symptom.LOSS, "charge", Severity.HIGH));
    }

    @Test
    void refutesAnOutboxThatSendsAfterTheRestart() {
        assertThat(judge(
                                Oracle.V297,
                                "paused-charge",
                                TRIGGERED,
                                WITHHELD,
                                told(Reply.SUCCESS),
                                KILLED,
                                charged(2, "m1"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void callsNothingLostThatIsStillInAFileOrWasNotWaitedFor() {
        List<Event> killed = List.of(TRIGGERED, WITHHELD, told(Reply.SUCCESS), KILLED);

        assertThat(judge(Oracle.V297, "paused-charge", killed, SETTLED, found("m1", Place.HANDED_OFF))
                        .cause())
                .isEqualTo(Cause.MESSAGE_PARKED);
        assertThat(judge(Oracle.V297, "paused-charge", killed).cause()).isEqualTo(Cause.NOT_SETTLED);
    }

    @Test
    void needsAPublishToHaveBeenHeld() {
        assertThat(judge(Oracle.V297, "paused-charge", TRIGGERED, told(Reply.UNKNOWN), KILLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void confirmsARefusalWhoseMessageArrives() {
        assertThat(judge(Oracle.V297, "recovered", PAUSED, TRIGGERED, told(Reply.REFUSAL), RECOVERED, charged(1, "m1"))
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.PHANTOM);
    }

    @Test
    void aTimeoutPromisesNothingEitherWay() {
        List<Event> timedOut = List.of(PAUSED, TRIGGERED, told(Reply.UNKNOWN), RECOVERED);

        assertThat(judge(Oracle.V297, "recovered", timedOut, charged(1, "m1")).verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(judge(Oracle.V297, "recovered", timedOut).verdict()).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aNamelessArrivalAfterARefusalProvesNothing() {
        assertThat(judge(
                                Oracle.V297,
                                "recovered",
                                PAUSED,
                                TRIGGERED,
                                told(Reply.REFUSAL),
                                RECOVERED,
                                new EffectLackedId(0, "charge", "{}"))
                        .cause())
                .isEqualTo(Cause.EFFECT_WITHOUT_ID);
    }

    @Test
    void tellsTheFaultTheAnswerAndWhatBecameOfTheMessage() {
        List<Event> outage = List.of(PAUSED, TRIGGERED, RECOVERED);
        assertRefuted(
                judge(Oracle.V297, "stopped", outage, told(Reply.REFUSAL)),
                "was stopped",
                "got: status.",
                "did not arrive");
        assertRefuted(judge(Oracle.V297, "recovered", outage), "was paused", "no answer", "Nothing was promised");
        assertInconclusive(judge(Oracle.V297, "recovered", outage, TIMED_OUT), Cause.TIMED_OUT);
    }

    @Test
    void theTriggerMustFallInAnOutageThatEnds() {
        assertNotLanded(judge(Oracle.V297, "stopped", TRIGGERED, PAUSED, RECOVERED));
        assertNotLanded(judge(Oracle.V297, "stopped", PAUSED, TRIGGERED));
    }

    @Test
    void blamesOnlyThePublishThatWasLost() {
        assertThat(judgeWithMail(
                                Oracle.V297,
                                "paused-charge",
                                TRIGGERED,
                                WITHHELD,
                                mailed("m1"),
                                told(Reply.SUCCESS),
                                KILLED,
                                SETTLED)
                        .defects())
                .extracting(Defect::effect)
                .containsExactly("charge");
    }

    @Test
    void aRefusedMessageThatNeverArrivesIsNotCountedAsLost() {
        assertThat(judge(Oracle.V297, "stopped", PAUSED, TRIGGERED, told(Reply.REFUSAL), RECOVERED, SETTLED)
                        .effects())
                .containsEntry("charge", new Tally(1, 0, 0));
    }
}
