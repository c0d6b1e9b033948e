package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.CUT_SHORT;
import static dev.ackcheck.oracles.check.Histories.HORIZON;
import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.paced;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Storage.CountedTables;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Storage.Scanned;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import java.util.List;
import org.junit.jupiter.api.Test;

class AbsenceTest {
    private static final List<Event> ACKED_AND_KILLED = List.of(
            new Started(1),
            new BecameReady(1),
            sent("k", Role.SUBJECT),
            delivered(1, "k"),
            held("k"),
            acked(1, "k"),
            KILLED,
            new Started(2));
    private static final List<Event> IN_A_TABLE =
            List.of(new CountedTables(List.of("ledger")), new Stored("k", "inbox"));
    private static final Event IN_A_KEY = new Kept("k", "redis", "the Redis key seen:k");

    private static Judgement judged(Pace pace, Object... steps) {
        return Checkers.judge(paced(pace, Oracle.V291, "hold-charge", steps));
    }

    @Test
    void aClosedWorldProvesALossAtOnce() {
        assertConfirmed(judged(Pace.PROVISIONAL, ACKED_AND_KILLED, RESTARTED, CUT_SHORT, SETTLED), Symptom.LOSS);
    }

    @Test
    void anyPlaceThatMayHoldTheMessageLeavesTheWorldOpen() {
        for (Object trace : List.of(
                IN_A_TABLE,
                IN_A_KEY,
                new StoreUsed(Storage.FILES),
                delivered(2, "k"),
                new Called(1, "POST /status", List.of("k"), true))) {
            assertInconclusive(
                    judged(Pace.PROVISIONAL, ACKED_AND_KILLED, RESTARTED, trace, CUT_SHORT, SETTLED),
                    Cause.PROVISIONAL);
        }
    }

    @Test
    void atTheHorizonTheFindingNamesWhereTheIdLivesOn() {
        assertConfirmed(
                judged(Pace.PATIENT, ACKED_AND_KILLED, RESTARTED, IN_A_TABLE, HORIZON, SETTLED, IN_A_KEY),
                Symptom.LOSS,
                "the table inbox and the Redis key seen:k");
    }

    @Test
    void aTargetThatSweepsThatPlaceIsNotGuilty() {
        assertInconclusive(
                judged(
                        Pace.PATIENT,
                        IN_A_TABLE,
                        ACKED_AND_KILLED,
                        RESTARTED,
                        after(60_000),
                        new Polled("inbox", false),
                        HORIZON,
                        SETTLED),
                Cause.MESSAGE_PARKED,
                "the table inbox");
        assertInconclusive(
                judged(
                        Pace.PATIENT,
                        ACKED_AND_KILLED,
                        RESTARTED,
                        after(60_000),
                        new Scanned("redis", "seen:*"),
                        HORIZON,
                        SETTLED,
                        IN_A_KEY),
                Cause.MESSAGE_PARKED,
                "seen:*");
    }

    @Test
    void whatWasTakenFromASweptListIsNoLongerThere() {
        List<Object> sweeps = List.of(
                new StoreUsed("redis"),
                ACKED_AND_KILLED,
                RESTARTED,
                after(60_000),
                new Scanned("redis", "todo"),
                HORIZON,
                SETTLED);
        assertConfirmed(judged(Pace.PATIENT, new StepTaken(1, "k", "redis-rpush"), sweeps), Symptom.LOSS);
        assertInconclusive(judged(Pace.PATIENT, sweeps), Cause.MESSAGE_PARKED);
    }

    @Test
    void aLookAtTheStartIsNoSweeperUnlessItGoesByAge() {
        assertConfirmed(
                judged(
                        Pace.PATIENT,
                        IN_A_TABLE,
                        ACKED_AND_KILLED,
                        after(5000),
                        new Polled("inbox", false),
                        RESTARTED,
                        HORIZON,
                        SETTLED),
                Symptom.LOSS);
        assertInconclusive(
                judged(
                        Pace.PATIENT,
                        IN_A_TABLE,
                        ACKED_AND_KILLED,
                        new Polled("inbox", true),
                        RESTARTED,
                        HORIZON,
                        SETTLED),
                Cause.MESSAGE_PARKED);
    }

    @Test
    void aSweeperCountsInAnInstanceThatCrashedAndWasRestarted() {
        Polled look = new Polled("inbox", false);
        List<Object> crashed =
                List.of(IN_A_TABLE, ACKED_AND_KILLED, RESTARTED, new Exited(2, 1), new Started(3), after(5000), look);

        assertConfirmed(judged(Pace.PATIENT, crashed, HORIZON, SETTLED), Symptom.LOSS);
        assertInconclusive(judged(Pace.PATIENT, crashed, after(30_000), look, HORIZON, SETTLED), Cause.MESSAGE_PARKED);
        assertInconclusive(
                judged(
                        Pace.PATIENT,
                        crashed.subList(0, 5),
                        new Subscribed(3, "orders", 0, false, 0),
                        after(60_000),
                        look,
                        HORIZON,
                        SETTLED),
                Cause.MESSAGE_PARKED);
    }

    @Test
    void aLookThatIsPartOfHandlingAMessageIsNoSweeper() {
        assertConfirmed(
                judged(
                        Pace.PATIENT,
                        IN_A_TABLE,
                        ACKED_AND_KILLED,
                        RESTARTED,
                        after(5000),
                        delivered(2, "s"),
                        new Polled("inbox", false),
                        HORIZON,
                        SETTLED),
                Symptom.LOSS);
    }

    @Test
    void aLockFileThatAnEarlyRedeliveryMetCallsForRealTime() {
        assertInconclusive(
                judged(
                        Pace.QUICK,
                        sent("k", Role.SUBJECT),
                        delivered(1, "k"),
                        held("k"),
                        KILLED,
                        new FastForwarded(1, "evicted"),
                        RESTARTED,
                        delivered(2, "k"),
                        acked(2, "k"),
                        SETTLED,
                        new Kept("k", Storage.FILES, "the file $TMPDIR/k.lock")),
                Cause.NEEDS_REAL_TIME);
    }

    @Test
    void aStallIsJudgedOnlyAtTheHorizon() {
        List<Object> stranded = List.of(
                sent("k", Role.SUBJECT),
                delivered(1, "k"),
                held("k"),
                KILLED,
                RESTARTED,
                new Stalled(30_000),
                new TwinFinished(true),
                new Found("k", Place.WAITING, "orders"));
        assertInconclusive(judged(Pace.PROVISIONAL, stranded, CUT_SHORT), Cause.PROVISIONAL);
        assertConfirmed(judged(Pace.PATIENT, stranded, HORIZON), Symptom.STALL);
    }

    @Test
    void aPoisonInAStoreMayHaveBeenPutAsideOnPurpose() {
        List<Object> failed =
                List.of(sent("k", Role.POISON), delivered(1, "k"), new EffectFailed(1, "k", "charge"), acked(1, "k"));
        assertConfirmed(
                Checkers.judge(paced(Pace.PATIENT, Oracle.V293, "fail-charge", failed, HORIZON, SETTLED, IN_A_KEY)),
                Symptom.LOSS);
        assertInconclusive(
                Checkers.judge(paced(
                        Pace.PATIENT,
                        Oracle.V293,
                        "fail-charge",
                        failed,
                        new StepTaken(1, "k", "redis-set"),
                        HORIZON,
                        SETTLED,
                        IN_A_KEY)),
                Cause.MESSAGE_PARKED);
    }

    @Test
    void retriesThatEndInAnAckAreNotTheCrashesDoing() {
        List<Event> attempt = List.of(held("k"), new EffectDiscarded(1, "k", "charge"));
        List<Object> taken = List.of(sent("k", Role.SUBJECT), delivered(1, "k"), attempt);
        assertConfirmed(judged(Pace.PATIENT, taken, acked(1, "k"), KILLED, RESTARTED, SETTLED), Symptom.LOSS);
        assertNotLanded(judged(Pace.PATIENT, taken, attempt, acked(1, "k"), KILLED, RESTARTED, SETTLED), "V293");
    }
}
