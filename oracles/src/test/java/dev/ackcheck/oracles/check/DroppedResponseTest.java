package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.judgeWithMail;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class DroppedResponseTest {
    private static final List<Event> APPLIED = List.of(sent("k", Role.SUBJECT), delivered(1, "k"), charged(1, "k"));
    private static final Event RESET = new AnswerDropped(1, "k", "charge");
    private static final Event UNANSWERED = new AnswerHeld(1, "k", "charge");

    private static Judgement judged(Object... steps) {
        return judgeWithMail(Oracle.V307, "reset-charge", APPLIED, List.of(steps));
    }

    private static Event lookedUp(String message) {
        return new Called(1, "GET /charges/" + message, List.of(message), true);
    }

    @Test
    void confirmsACallThatAppliesAgain() {
        assertConfirmed(
                judged(RESET, charged(1, "k"), SETTLED),
                Symptom.DUPLICATE,
                "applied, and the connection was then reset");
        assertConfirmed(
                judged(UNANSWERED, RESET, charged(1, "k"), SETTLED), Symptom.DUPLICATE, "waited out the horizon");
    }

    @Test
    void refutesARetryUnderTheSameKey() {
        assertRefuted(
                judged(UNANSWERED, new EffectDeduplicated(1, "k", "charge", "k"), SETTLED),
                "never answered",
                "knew the call for a repeat");
    }

    @Test
    void refutesATargetThatDoesNotCallAgain() {
        assertRefuted(
                judged(at(1000), RESET, new EffectDeduplicated(1, "k", "mail", "k"), at(4000), SETTLED),
                "did not call again (watched for 3.0 s)");
        assertInconclusive(judged(RESET), Cause.NOT_SETTLED);
    }

    @Test
    void leavesTheRepeatOfAnotherEffectAlone() {
        assertRefuted(judged(RESET, mailed("k"), mailed("k"), SETTLED));
    }

    @Test
    void aCallToAFixedStubBeforeTheRepeatMayHavePreventedIt() {
        assertInconclusive(
                judged(RESET, lookedUp("k"), charged(1, "k"), SETTLED), Cause.DUPLICATE_UNPROVEN, "GET /charges/${id}");
        assertInconclusive(
                judged(lookedUp("m0"), RESET, lookedUp("k"), charged(1, "k"), SETTLED), Cause.DUPLICATE_UNPROVEN);
        assertConfirmed(judged(RESET, charged(1, "k"), lookedUp("k"), SETTLED), Symptom.DUPLICATE);
    }
}
