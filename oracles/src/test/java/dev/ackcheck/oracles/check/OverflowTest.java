package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.answered;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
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
import dev.ackcheck.oracles.history.Cue.Filled;
import dev.ackcheck.oracles.history.Cue.NotAccepted;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;

class OverflowTest {
    private static Judgement filled(boolean whole, Object... steps) {
        return judge(
                Oracle.V298,
                "length",
                sent("old", Role.SUBJECT),
                sent("new", Role.SUBJECT),
                new Filled("MAXLEN 1", whole, false),
                List.of(steps));
    }

    @Test
    void confirmsAnAcceptedMessageThatIsNowhere() {
        assertThat(filled(true, found("new", Place.WAITING)).verdict()).isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void refutesARefusalAndADeadLetter() {
        assertThat(filled(true, found("old", Place.WAITING), new NotAccepted("new"))
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(filled(true, found("old", Place.DEAD_LETTER), found("new", Place.WAITING))
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aLimitThatNeverBitRefutesNothing() {
        List<Event> allThere = List.of(found("old", Place.WAITING), found("new", Place.WAITING));

        assertThat(filled(true, allThere).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
        assertThat(filled(false, allThere).verdict()).isEqualTo(Verdict.BLOCKED);
    }

    private static Judgement triggered(Reply reply, Object... steps) {
        return judge(
                Oracle.V298,
                "triggered-length",
                new Triggered("m", Role.SUBJECT),
                answered("m", reply),
                new Filled("MAXLEN 1", true, false),
                List.of(steps));
    }

    @Test
    void aProducerLosesOnlyWhatItCalledASuccess() {
        assertConfirmed(triggered(Reply.SUCCESS), Symptom.LOSS, "past MAXLEN 1", "1 were accepted");
        assertRefuted(triggered(Reply.REFUSAL), "Publishes were refused");
        assertInconclusive(triggered(Reply.SUCCESS, new EffectLackedId(0, "charge", "")), Cause.EFFECT_WITHOUT_ID);
    }

    @Test
    void messagesThatAllCameThroughRefuteOnlyIfTheyHadWaited() {
        assertRefuted(filled(true, delivered(1, "old"), delivered(1, "new")), "got them all");
        assertVerdict(triggered(Reply.SUCCESS, delivered(1, "m")), Verdict.NOT_APPLICABLE);
    }

    @Test
    void aMessageHandedElsewhereIsUndecided() {
        assertInconclusive(
                filled(true, found("old", Place.HANDED_OFF), found("new", Place.WAITING)), Cause.MESSAGE_PARKED);
    }

    @Test
    void waitingInAnotherQueueOfTheTargetsIsBeingDeadLettered() {
        List<Event> source = List.of(delivered(1, "first"), new Found("new", Place.WAITING, "orders"));
        assertRefuted(filled(true, source, new Found("old", Place.WAITING, "orders.dlq")), "was dead-lettered");
        assertNotLanded(filled(true, source, new Found("old", Place.WAITING, "orders")));
    }

    @Test
    void oneRefusalDoesNotExcuseTheLossOfAnotherMessage() {
        assertConfirmed(filled(true, new NotAccepted("new")), Symptom.LOSS, "Of the 2 that were followed, 1 were");
    }
}
