package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.PROVEN_STALL;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChangeCaptureTest {
    private static final List<Object> INSERTED =
            List.of(new Triggered("k", Role.SUBJECT), handled(1, "k"), new StateSeen("k", "charge", "100"));
    private static final Event LATER = new Triggered("s", Role.SENTINEL);

    private static Judgement deleted(Object... steps) {
        return judge(
                Oracle.V302,
                "deleted",
                INSERTED,
                new RowsDeleted("k", List.of("orders")),
                delivered(1, "k"),
                LATER,
                List.of(steps));
    }

    private static Judgement again(String play, Object... steps) {
        return judge(Oracle.V302, play, INSERTED, new ConnectorRestarted(), delivered(1, "k"), List.of(steps));
    }

    @Test
    void aChangeThatComesAgainMustChangeNothing() {
        assertRefuted(again("resent", SETTLED), "resumed from its committed offset", "Nothing changed");
        assertConfirmed(again("snapshot", charged(1, "k"), SETTLED), Symptom.DUPLICATE, "a new snapshot");
        assertConfirmed(again("resent", LATER, delivered(1, "s"), SETTLED), Symptom.LOSS);
        assertInconclusive(again("resent", LATER, SETTLED, found("s", Place.WAITING)), Cause.MESSAGE_PARKED);
    }

    @Test
    void aStateMustFollowItsDeletedRow() {
        assertRefuted(deleted(new StateSeen("k", "charge", ""), handled(1, "s"), SETTLED), "kept no state");
        assertConfirmed(deleted(handled(1, "s"), SETTLED), Symptom.PHANTOM, "is still 100");
        assertInconclusive(deleted(handled(1, "s")), Cause.NOT_SETTLED);
    }

    @Test
    void aStateThatStaysWhileItsDeleteIsPutAsideRefutesNothing() {
        List<Object> putAside = List.of(handled(1, "s"), SETTLED, found("k", Place.DEAD_LETTER));
        assertInconclusive(deleted(putAside), Cause.MESSAGE_PARKED, "outlived its row", "somewhere");
        assertRefuted(deleted(new StateSeen("k", "charge", ""), putAside));
    }

    @Test
    void crashesPastTheLimitAreAStallUnlessALaterChangeGotThrough() {
        List<Event> five = Collections.nCopies(5, new Exited(1, 1));
        assertInconclusive(deleted(five), Cause.NOT_SETTLED);
        assertConfirmed(deleted(five, new Exited(1, 1)), Symptom.STALL, "crashed 6 times");
        assertInconclusive(deleted(five, new Exited(1, 1), handled(2, "s"), PROVEN_STALL), Cause.NOT_SETTLED);
    }

    @Test
    void aDeleteThatBoreNoIdDidNotLand() {
        assertNotLanded(
                judge(Oracle.V302, "deleted", INSERTED, new RowsDeleted("k", List.of("orders")), SETTLED),
                "REPLICA IDENTITY");
    }
}
