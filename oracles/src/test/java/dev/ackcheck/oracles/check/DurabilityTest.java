package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Cue.QueueLost;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;

class DurabilityTest {
    private static final List<Event> RESTART =
            List.of(new BrokerInterrupted(Outage.STOPPED), new BrokerRecovered(1000));

    @Test
    void judgesAWaitingMessageByWhetherItIsStillThere() {
        assertThat(judge(Oracle.DURABILITY, "waiting", sent("m", Role.SUBJECT), RESTART)
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
        assertThat(judge(Oracle.DURABILITY, "waiting", sent("m", Role.SUBJECT), RESTART, delivered(2, "m"))
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(judge(Oracle.DURABILITY, "waiting", sent("m", Role.SUBJECT)).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsAStoredMessageThatALostPositionPassesOver() {
        assertThat(judge(
                                Oracle.DURABILITY,
                                "waiting",
                                sent("m", Role.SUBJECT),
                                RESTART,
                                SETTLED,
                                found("m", Place.WAITING))
                        .summary())
                .contains("position is gone");
    }

    @Test
    void confirmsATransientQueueThoughTheCopyOfItsExchangeIsKept() {
        assertThat(judge(
                                Oracle.DURABILITY,
                                "triggered",
                                new Triggered("m", Role.SUBJECT),
                                new Published(1, "m", "shop"),
                                RESTART,
                                new QueueLost("orders"),
                                charged(1, "m"))
                        .summary())
                .contains("orders is gone");
    }

    private static Judgement published(Object before, Object... after) {
        return judge(
                Oracle.DURABILITY,
                "triggered",
                new Triggered("m", Role.SUBJECT),
                new Published(1, "m", "shop"),
                before,
                RESTART,
                List.of(after));
    }

    @Test
    void judgesAPublishedMessageByWhetherItCanBeRead() {
        assertRefuted(published(List.of(), charged(0, "m")), "had published a message", "still there");
        assertConfirmed(published(List.of(), found("m", Place.WAITING)), Symptom.LOSS, "Message m is gone");
        assertInconclusive(published(List.of(), new EffectLackedId(0, "charge", "")), Cause.EFFECT_WITHOUT_ID);
    }

    @Test
    void aMessageKeptFromTheTargetsOwnConsumerMustStillBeQueued() {
        Event withheld = new DeliveryWithheld(1, "m", false);
        assertRefuted(published(withheld, found("m", Place.WAITING)));
        assertConfirmed(published(withheld), Symptom.LOSS);
    }

    @Test
    void aMessageThatWasNeverPublishedIsNotMissed() {
        assertNotLanded(judge(Oracle.DURABILITY, "triggered", new Triggered("m", Role.SUBJECT), RESTART));
    }

    @Test
    void aStoredMessageThatMayYetComeIsUndecided() {
        assertInconclusive(
                judge(Oracle.DURABILITY, "waiting", sent("m", Role.SUBJECT), RESTART, found("m", Place.WAITING)),
                Cause.MESSAGE_PARKED);
    }
}
