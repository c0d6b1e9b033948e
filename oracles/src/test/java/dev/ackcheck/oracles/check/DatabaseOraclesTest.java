package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.EffectUndone;
import dev.ackcheck.oracles.history.Event.EventSeen;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsAre;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseOraclesTest {
    private static final Event ASKED = new Triggered("k", Role.SUBJECT);
    private static final Event ROW = new EffectApplied(1, "k", "order");
    private static final Event EVENT = new EffectApplied(1, "k", "charge");
    private static final Event IN_OUTBOX = new Stored("k", "outbox");
    private static final List<Event> PUBLISH_DROPPED =
            List.of(new PublishWithheld(1, "orders"), KILLED, new Released());

    private static Judgement dualWrite(String play, Object... steps) {
        History history = history(Oracle.V300, play, false, new RowsAre(List.of("order")), ASKED, List.of(steps));
        List<Terms.EffectTerms> effects =
                List.of(new Terms.EffectTerms("order", 1, false), new Terms.EffectTerms("charge", 1, false));
        return Checkers.judge(new History(
                new Terms("orders", Oracle.V300, history.play(), effects, 5, false, Pace.QUICK, 0), history.entries()));
    }

    private static Judgement relay(String play, Object... steps) {
        return judge(Oracle.V301, play, new OutboxIs(List.of("outbox")), ASKED, List.of(steps));
    }

    private static Event seen(boolean identified, String digest) {
        return new EventSeen("k", "charge", identified, digest);
    }

    @Test
    void aRowWithNoEventIsALossOnlyOnceSettledAndFoundNowhere() {
        assertThat(dualWrite("paused-charge", ROW, PUBLISH_DROPPED, SETTLED).defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
        assertThat(dualWrite("paused-charge", ROW, PUBLISH_DROPPED).cause()).isEqualTo(Cause.NOT_SETTLED);
        assertThat(dualWrite("paused-charge", ROW, PUBLISH_DROPPED, SETTLED, found("k", Place.HANDED_OFF))
                        .cause())
                .isEqualTo(Cause.MESSAGE_PARKED);
        assertThat(dualWrite("paused-charge", ROW, PUBLISH_DROPPED, new EffectLackedId(0, "charge", ""), SETTLED)
                        .cause())
                .isEqualTo(Cause.EFFECT_WITHOUT_ID);
    }

    @Test
    void countsTheEventOfACommittedRowAsLostThoughItsCallerGotNoAnswer() {
        assertThat(dualWrite("paused-charge", new Stored("k", "orders"), ROW, PUBLISH_DROPPED, SETTLED)
                        .effects())
                .containsEntry("charge", new Tally(1, 1, 0));
    }

    @Test
    void aRowThatTheTargetTookBackNeedsNoEvent() {
        assertThat(dualWrite("paused-charge", ROW, PUBLISH_DROPPED, new EffectUndone("k", "order"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void anEventWithNoRowIsAPhantom() {
        assertThat(dualWrite("fail-order", EVENT, new EffectFailed(1, "k", "order"), SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.PHANTOM);
        assertThat(dualWrite("fail-order", EVENT, SETTLED).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @ParameterizedTest
    @CsvSource({"true, other, CONFIRMED", "false, same, REFUTED", "false, other, INCONCLUSIVE"})
    void anEventSentAgainIsANewOneOnlyByItsDeclaredIdentity(boolean identified, String digest, Verdict verdict) {
        assertThat(relay(
                                "before-mark",
                                IN_OUTBOX,
                                seen(identified, "same"),
                                EVENT,
                                KILLED,
                                new Released(),
                                new EffectArrived(2, "k", "charge"),
                                seen(identified, digest),
                                EVENT,
                                SETTLED)
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aRelayThatHasYetToSendAgainHasShownNothing() {
        assertThat(relay("before-mark", IN_OUTBOX, seen(true, "a"), EVENT, KILLED, new Released(), SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void anEventThatNeverCommittedIsNotLost() {
        assertThat(relay("paused-charge", PUBLISH_DROPPED, SETTLED).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
        assertThat(relay("paused-charge", IN_OUTBOX, PUBLISH_DROPPED, SETTLED).verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void onlyWhatArrivesDuringTheHoldHasOvertaken() {
        List<Event> both = List.of(IN_OUTBOX, held("k"), new Triggered("l", Role.SUBJECT), new Stored("l", "outbox"));

        assertThat(relay("two-updates", both, charged(1, "l"), new Released(), EVENT, SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.DISORDER);
        assertThat(relay("two-updates", both, new Released(), charged(1, "l"), EVENT, SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aDeleteStallsOnlyBesideATwinThatDrains() {
        List<Object> stalled = List.of(
                ASKED,
                handled(1, "k"),
                new RowsDeleted("k", List.of("orders")),
                delivered(1, "k"),
                new Triggered("s", Role.SENTINEL),
                new Stalled(30_000));

        assertThat(judge(Oracle.V302, "deleted", stalled, new TwinFinished(true))
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
        assertThat(judge(Oracle.V302, "deleted", stalled, new TwinFinished(false))
                        .cause())
                .isEqualTo(Cause.NOT_SETTLED);
    }

    @Test
    void aChangeThatDidNotComeAgainRefutesNothing() {
        assertThat(judge(Oracle.V302, "resent", ASKED, handled(1, "k"), new ConnectorRestarted(), SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void aDualWriteMustEndWithBothOrNeither() {
        List<Event> outage = List.of(new BrokerInterrupted(Outage.STOPPED), ASKED, new BrokerRecovered(1000));
        assertRefuted(
                dualWrite("stopped", outage, ROW, EVENT, SETTLED, found("k", Place.HANDED_OFF)),
                "the broker was down",
                "both the row and its event");
        assertRefuted(
                dualWrite("fail-order", new EffectFailed(1, "k", "order"), SETTLED),
                "COMMIT was made to fail",
                "neither a row nor an event");
        assertNotLanded(dualWrite("stopped", ROW, SETTLED));
    }

    @Test
    void aRowAndItsOutboxEntryMustCommitTogether() {
        assertConfirmed(
                dualWrite("between-commits", ROW, new CommitHeld(1), KILLED, new Released(), SETTLED),
                Symptom.LOSS,
                "before its write to the outbox");
        assertNotLanded(dualWrite("between-commits", ROW, KILLED, new Released(), SETTLED));
    }

    @Test
    void anEventWhoseRowMayYetBeWrittenIsNoPhantom() {
        assertInconclusive(
                dualWrite("fail-order", EVENT, new EffectFailed(1, "k", "order"), SETTLED, found("k", Place.WAITING)),
                Cause.MESSAGE_PARKED);
    }
}
