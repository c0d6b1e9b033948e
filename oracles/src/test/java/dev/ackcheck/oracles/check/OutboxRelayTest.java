package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.answered;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutboxRelayTest {
    private static final Event RELEASED = new Released();
    private static final List<Event> DROPPED = List.of(new PublishWithheld(1, "orders"), RELEASED);

    private static List<Event> committed(String message) {
        return List.of(new Triggered(message, Role.SUBJECT), new Stored(message, "outbox"));
    }

    private static List<Event> relayed(String message) {
        return List.of(called(message), charged(1, message));
    }

    private static Judgement relay(String play, Object... steps) {
        return judge(Oracle.V301, play, new OutboxIs(List.of("outbox")), List.of(steps));
    }

    private static Judgement backlog(Object... steps) {
        return relay(
                "backlog",
                new Triggered("g", Role.GOOD),
                relayed("g"),
                held("g"),
                committed("k"),
                committed("l"),
                RELEASED,
                List.of(steps),
                SETTLED);
    }

    @Test
    void aBacklogMustBeSentInOrder() {
        assertRefuted(backlog(relayed("k"), relayed("l")), "while the relay was busy", "once and in order");
        assertConfirmed(
                backlog(new EffectArrived(1, "k", "mail"), mailed("k"), relayed("l"), relayed("k")),
                Symptom.DISORDER,
                "for message l before it did for k");
    }

    @Test
    void theTapAndTheBrokerMustAgreeOnAReversal() {
        assertRefuted(backlog(called("l"), called("k"), charged(1, "k"), charged(1, "l")));
        assertRefuted(backlog(called("k"), called("l"), charged(1, "l"), charged(1, "k")));
    }

    @Test
    void aSecondRelayThatSendsBothUpdatesHasOvertakenNothing() {
        assertRefuted(relay(
                "two-updates",
                committed("k"),
                held("k"),
                committed("l"),
                relayed("l"),
                relayed("k"),
                RELEASED,
                SETTLED));
    }

    @Test
    void confirmsARelayThatPassesOverALateCommit() {
        assertConfirmed(
                relay(
                        "late-commit",
                        committed("k"),
                        new CommitHeld(1),
                        committed("l"),
                        relayed("l"),
                        RELEASED,
                        SETTLED),
                Symptom.LOSS,
                "committed after a later one",
                "never arrived for message k");
    }

    @Test
    void aLateCommitRefutesOnlyIfTheRelayLookedMeanwhileOrTheSecondHadToWait() {
        List<Event> held = List.of(new Triggered("k", Role.SUBJECT), new CommitHeld(1));
        List<Object> rest = List.of(RELEASED, new Stored("k", "outbox"), relayed("k"), relayed("l"), SETTLED);

        assertInconclusive(relay("late-commit", held, committed("l"), rest), Cause.FAULT_DID_NOT_LAND);
        assertRefuted(relay("late-commit", held, committed("l"), new Polled("outbox", false), rest));
        assertRefuted(relay("late-commit", held, new Triggered("l", Role.SUBJECT), rest, new Stored("l", "outbox")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"backlog", "two-updates", "late-commit", "before-mark", "cut-off"})
    void aPlayInWhichNothingWasHeldProvesNothing(String play) {
        assertNotLanded(relay(play, committed("k"), committed("l"), RELEASED, SETTLED));
    }

    @Test
    void anEventIsCommittedByItsOutboxRowOrByTheCallersWord() {
        Event asked = new Triggered("k", Role.SUBJECT);
        assertConfirmed(relay("cut-off", asked, answered("k", Reply.SUCCESS), DROPPED, SETTLED), Symptom.LOSS, "broke");
        assertNotLanded(
                relay("cut-off", asked, new Stored("k", "audit"), answered("k", Reply.UNKNOWN), DROPPED, SETTLED));
    }

    @Test
    void anEventThatMayYetBeSentIsNotLost() {
        assertInconclusive(relay("cut-off", committed("k"), DROPPED), Cause.NOT_SETTLED);
        assertInconclusive(
                relay("cut-off", committed("k"), DROPPED, SETTLED, found("k", Place.HANDED_OFF)), Cause.MESSAGE_PARKED);
        assertInconclusive(
                relay("cut-off", committed("k"), DROPPED, new EffectLackedId(0, "charge", ""), SETTLED),
                Cause.EFFECT_WITHOUT_ID);
    }

    @Test
    void anEventSentAgainUnderItsIdentityIsForItsConsumerToDrop() {
        assertRefuted(
                relay(
                        "cut-off",
                        committed("k"),
                        DROPPED,
                        relayed("k"),
                        new EffectDeduplicated(1, "k", "charge", "k"),
                        SETTLED,
                        found("k", Place.WAITING)),
                "as the same event");
    }
}
