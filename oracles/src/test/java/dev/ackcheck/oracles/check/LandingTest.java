package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Planned;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Struck;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Fault.Kind;
import dev.ackcheck.oracles.schedule.Fault.Step;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the taps and sinks must have seen for each fault of a schedule to count. */
class LandingTest {
    private static final Event DELIVERED = delivered(1, "k");
    private static final Event ACK_WITHHELD = new AckWithheld(1, "k");
    private static final Event CUT = new ConnectionsCut();
    private static final Event COPY = new Delivered(2, "k", 2, "orders", false);

    private static Judgement struck(Kind kind, Step step, Object... proof) {
        Fault fault = step == Step.EFFECT ? new Fault(kind, step, "charge", 1) : Fault.at(kind, step);
        Event plan = new Planned("k", new Schedule(List.of(fault), 0, 0, null));
        return judge(
                Oracle.V303,
                "hold-charge",
                plan,
                sent("k", Role.SUBJECT),
                List.of(proof),
                new Struck(fault),
                RESTARTED,
                SETTLED,
                found("k", Place.DEAD_LETTER));
    }

    @Test
    void aKillBeforeAStepNeedsThatStepHeldWhileTheTargetLived() {
        assertRefuted(
                struck(Kind.KILL_BEFORE, Step.DELIVERY, new DeliveryWithheld(1, "k", false), KILLED),
                "dead-lettered, not lost");
        assertRefuted(struck(Kind.KILL_BEFORE, Step.EFFECT, held("k"), KILLED));
        assertNotLanded(struck(Kind.KILL_BEFORE, Step.EFFECT, KILLED, held("k")));
        assertNotLanded(struck(Kind.KILL_BEFORE, Step.EFFECT, new EffectHeld(1, "k", "mail"), KILLED));
        assertNotLanded(struck(Kind.KILL_BEFORE, Step.EFFECT, held("k")));
    }

    @Test
    void aKillAfterAStepNeedsThatStepDone() {
        assertRefuted(struck(Kind.KILL_AFTER, Step.ACK, handled(1, "k"), KILLED), "as often as it should");
        assertNotLanded(struck(Kind.KILL_AFTER, Step.ACK, DELIVERED, acked(1, "k"), KILLED));
        assertRefuted(struck(Kind.KILL_AFTER, Step.EFFECT, new AnswerHeld(1, "k", "charge"), KILLED));
    }

    @Test
    void aBrokenConnectionNeedsItsStepUnderWay() {
        assertRefuted(struck(Kind.DROPPED_RESPONSE, Step.EFFECT, new AnswerDropped(1, "k", "charge")));
        assertRefuted(struck(Kind.CUT_CONNECTION, Step.ACK, ACK_WITHHELD, CUT));
        assertNotLanded(struck(Kind.CUT_CONNECTION, Step.ACK, CUT, ACK_WITHHELD));
    }

    @Test
    void aSecondCopyMustBeDelivered() {
        assertRefuted(struck(Kind.SECOND_COPY, Step.EFFECT, DELIVERED, held("k"), COPY));
        assertRefuted(struck(Kind.SECOND_COPY, Step.ACK, handled(1, "k"), COPY));
        assertNotLanded(struck(Kind.SECOND_COPY, Step.ACK, handled(1, "k"), DELIVERED));
    }
}
