package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.CUT_SHORT;
import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.paced;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import java.util.List;
import org.junit.jupiter.api.Test;

class WitnessTest {
    private static final List<Event> SURVIVED = List.of(
            sent("k", Role.SUBJECT),
            delivered(1, "k"),
            held("k"),
            KILLED,
            RESTARTED,
            delivered(2, "k"),
            charged(2, "k"),
            acked(2, "k"));

    private static Judgement judged(Pace pace, Object... steps) {
        return Checkers.judge(paced(pace, Oracle.V291, "hold-charge", steps));
    }

    @Test
    void aRefutationNamesTheFaultAndTheEnd() {
        assertThat(judged(Pace.PATIENT, SURVIVED, SETTLED).evidence())
                .<Event>extracting(Entry::event)
                .containsExactly(KILLED, SETTLED);
    }

    @Test
    void anEndBeforeTheFaultIsNoWitness() {
        History history = paced(Pace.PATIENT, Oracle.V291, "hold-charge", SETTLED, KILLED);
        assertInconclusive(Witness.refute(history, Killed.class, ""), Cause.NOT_SETTLED);
        assertNotLanded(Witness.refute(history, Terminated.class, ""));
    }

    @Test
    void workInTheHandsOfALivingInstanceIsNeverRefuted() {
        History history =
                paced(Pace.PATIENT, Oracle.V291, "hold-charge", new Killed(2), delivered(1, "k"), held("k"), SETTLED);
        assertInconclusive(Witness.refute(history, Killed.class, ""), Cause.NOT_SETTLED);
    }

    @Test
    void aFirstPassRefutesOnlyIfItSkippedNoTime() {
        assertRefuted(judged(Pace.PROVISIONAL, SURVIVED, SETTLED));
        assertInconclusive(judged(Pace.PROVISIONAL, CUT_SHORT, SURVIVED, SETTLED), Cause.PROVISIONAL);
        assertInconclusive(
                judged(Pace.PROVISIONAL, SURVIVED, new FastForwarded(1, "evicted"), SETTLED), Cause.PROVISIONAL);
    }

    @Test
    void aQuickRunRefutesAndSaysSo() {
        History history = history(
                Oracle.V291, "hold-charge", false, CUT_SHORT, SURVIVED, new FastForwarded(1, "evicted"), SETTLED);
        assertRefuted(Checkers.judge(history));
        assertThat(Bounds.of(history).sentence())
                .startsWith("Quick")
                .contains("short windows", "a redelivery in real time");
    }

    @Test
    void theBoundsNameALeaseThatWasNotOutlasted() {
        Bounds bounds = Bounds.of(paced(
                Pace.PATIENT,
                Oracle.V291,
                "hold-charge",
                new Leased(1, "session timeout", 45_000),
                new Leased(1, Lease.POLL_INTERVAL, 300_000),
                SURVIVED,
                after(91_920),
                SETTLED));
        assertThat(bounds)
                .isEqualTo(new Bounds(
                        false, 90, 92, List.of("timers that outlast the horizon", "the poll interval of 300 s")));
    }

    @Test
    void aPlayIsNotWithdrawnForWantOfTime() {
        assertInconclusive(judged(Pace.PROVISIONAL, CUT_SHORT, new Withdrawn("nothing came")), Cause.PROVISIONAL);
    }
}
