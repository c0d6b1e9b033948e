package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Fault;

/**
 * Looks for the proof of a fault in what the taps and sinks saw, since the script's word for it is none.
 *
 * @param armed the place in the history after which its step may come
 * @param struck where the script says that it struck
 */
record Landing(History history, String subject, long armed, long struck) {
    boolean shows(Fault fault) {
        History lead = history.between(armed, struck);
        History sequel = history.after(struck);
        if (fault.kills() && !(lead.has(Killed.class) && sequel.has(BecameReady.class))) {
            return false;
        }
        History alive = lead.before(Killed.class);
        return switch (fault.kind()) {
            case KILL_BEFORE, LOST_ACK -> stopped(alive, fault);
            case KILL_AFTER ->
                switch (fault.step()) {
                    case ACK -> finished();
                    case WRITE -> stopped(alive, fault);
                    case DELIVERY, EFFECT -> alive.has(AnswerHeld.class, subject);
                };
            case DROPPED_RESPONSE -> lead.has(AnswerDropped.class, subject);
            case FAILED_CALL -> lead.has(EffectFailed.class, subject);
            // A target that exits at once leaves no call to fail.
            case TERMINATE ->
                lead.has(Terminated.class)
                        && stopped(lead.before(Terminated.class), fault)
                        && sequel.has(BecameReady.class);
            case REBALANCE, FENCED, LEADER_MOVED ->
                lead.has(ErrorInjected.class)
                        && lead.has(fault.fails() ? EffectFailed.class : EffectArrived.class, subject);
            case CUT_CONNECTION -> lead.has(ConnectionsCut.class) && stopped(lead.before(ConnectionsCut.class), fault);
            case SECOND_COPY ->
                (fault.step() == Fault.Step.ACK ? finished() : stopped(lead, fault))
                        && history.after(armed)
                                .events(Delivered.class, subject)
                                .anyMatch(delivery -> delivery.copy() > 1);
        };
    }

    private boolean stopped(History lead, Fault fault) {
        return switch (fault.step()) {
            case DELIVERY -> lead.has(DeliveryWithheld.class, subject);
            case EFFECT ->
                lead.events(EffectHeld.class, subject)
                        .anyMatch(held -> held.effect().equals(fault.effect()));
            case WRITE ->
                lead.events(StepHeld.class, subject)
                        .anyMatch(held -> held.step().equals(fault.effect())
                                && held.applied() == (fault.kind() == Fault.Kind.KILL_AFTER));
            case ACK -> lead.has(AckWithheld.class, subject);
        };
    }

    private boolean finished() {
        History sofar = history.between(0, struck);
        return sofar.has(Acked.class, subject) && new Work(sofar).done(subject);
    }
}
