package dev.ackcheck.scenarios;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Refusal;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/**
 * Turns faults into steps on the stage.
 *
 * @param restart starts the target's instances after a kill
 * @param rival whether a second instance runs
 * @param seeksLoss whether an early ack is worth waiting for
 */
record FaultInjector(Profile profile, Stage stage, String subject, Runnable restart, boolean rival, boolean seeksLoss) {
    /**
     * An armed fault.
     *
     * @param hit leaves the message where it is
     * @param moveOn lets it go on
     */
    record Strike(Fault fault, Hold hold, Predicate<History> reached, Runnable hit, Runnable moveOn) {}

    static boolean holdsAck(Fault fault) {
        return fault.step() == Fault.Step.ACK
                && (fault.kind() == Fault.Kind.LOST_ACK || fault.kind() == Fault.Kind.CUT_CONNECTION);
    }

    static boolean holdsAnswer(Fault fault) {
        return fault.step() == Fault.Step.EFFECT
                && (fault.kind() == Fault.Kind.KILL_AFTER || fault.kind() == Fault.Kind.DROPPED_RESPONSE);
    }

    /** Whether the last word on the wire about this message was the end of it. */
    static boolean leftTheBroker(History history, String message) {
        return history.events(Event.AboutMessage.class, message)
                .filter(event -> event instanceof Sent
                        || event instanceof Delivered
                        || event instanceof Acked
                        || event instanceof Rejected)
                .reduce((earlier, later) -> later)
                .filter(last -> last instanceof Acked || (last instanceof Rejected rejected && !rejected.requeue()))
                .isPresent();
    }

    Strike arm(Fault fault) {
        long since = stage.history().entries().size();
        Hold hold = place(fault, since);
        return new Strike(
                fault,
                hold,
                history -> reached(fault, history, history.after(since)),
                () -> hit(fault, hold, since),
                () -> moveOn(fault, hold));
    }

    private Hold place(Fault fault, long since) {
        if (fault.refuses() || fault.kind() == Fault.Kind.FAILED_CALL) {
            placeErrors(fault, since);
            return new Hold();
        }
        if (fault.step() == Fault.Step.DELIVERY) {
            return stage.hold(HoldPoint.DELIVERY, subject);
        }
        if (fault.step() == Fault.Step.ACK) {
            return holdsAck(fault) ? stage.hold(HoldPoint.ACK, subject) : new Hold();
        }
        String effect = requireNonNull(fault.effect());
        if (fault.step() == Fault.Step.WRITE) {
            return fault.kind() == Fault.Kind.KILL_AFTER
                    ? stage.effects().holdStepAnswer(subject, effect, fault.call() - 1)
                    : stage.effects().holdStep(subject, effect, fault.call() - 1);
        }
        return switch (fault.kind()) {
            case KILL_AFTER -> stage.effects().holdAnswer(subject, effect, fault.call() - 1);
            case DROPPED_RESPONSE -> stage.effects().dropAnswer(subject, effect, fault.call() - 1);
            default -> stage.effects().hold(subject, effect, fault.call() - 1);
        };
    }

    /** These strike by themselves, with nothing held. */
    private void placeErrors(Fault fault, long since) {
        if (fault.fails() || !fault.refuses()) {
            stage.effects().failOnce(List.of(subject), requireNonNull(fault.effect()));
        }
        if (fault.refuses()) {
            stage.refuse(Refusal.ofCommit(
                    switch (fault.kind()) {
                        case FENCED -> Refusal.Kind.FATAL;
                        case LEADER_MOVED -> Refusal.Kind.LEADER_MOVED;
                        default -> Refusal.Kind.RETRIABLE;
                    },
                    () -> stage.history()
                            .after(since)
                            .has(fault.fails() ? EffectFailed.class : EffectArrived.class, subject)));
        }
    }

    private boolean reached(Fault fault, History whole, History recent) {
        return switch (fault.step()) {
            case DELIVERY -> recent.has(DeliveryWithheld.class, subject);
            case WRITE ->
                recent.events(StepHeld.class, subject)
                        .anyMatch(held -> held.step().equals(fault.effect()));
            case ACK ->
                holdsAck(fault)
                        ? recent.has(AckWithheld.class, subject)
                        : leftTheBroker(whole, subject) && new Work(whole).done(subject);
            case EFFECT ->
                switch (fault.kind()) {
                    case KILL_AFTER -> recent.has(AnswerHeld.class, subject);
                    case DROPPED_RESPONSE -> recent.has(AnswerDropped.class, subject);
                    case FAILED_CALL -> recent.has(EffectFailed.class, subject);
                    case REBALANCE, FENCED, LEADER_MOVED -> recent.has(ErrorInjected.class);
                    default ->
                        recent.events(EffectHeld.class, subject)
                                .anyMatch(held -> held.effect().equals(fault.effect()));
                };
        };
    }

    private void hit(Fault fault, Hold hold, long since) {
        if (fault.kind() == Fault.Kind.TERMINATE) {
            terminate(fault, hold);
        } else if (!fault.refuses() && fault.kind() != Fault.Kind.FAILED_CALL) {
            interrupt(fault, since);
            failHeld(fault);
        }
    }

    private void failHeld(Fault fault) {
        if (fault.fails()) {
            stage.effects().failOnce(List.of(subject), requireNonNull(fault.effect()));
        }
    }

    /** The call ends once the target has had a moment to begin its stop. */
    private void terminate(Fault fault, Hold hold) {
        Duration moment = ShutdownScript.moment(profile.limits());
        stage.terminate();
        if (!stage.reaches("an exit", Window.fixed(moment, WaitEnd.GRACE), ShutdownScript::exited)) {
            failHeld(fault);
            hold.release();
            stage.await(
                    "an exit",
                    Window.fixed(profile.limits().grace().minus(moment), WaitEnd.GRACE),
                    ShutdownScript::exited);
        }
        stage.kill();
    }

    private void interrupt(Fault fault, long since) {
        Crashes crashes = new Crashes(profile, stage, subject);
        boolean atEffect = fault.step() == Fault.Step.EFFECT;
        if (holdsAck(fault)) {
            crashes.awaitLateWork();
        } else if (seeksLoss && fault.effect() != null && fault.kind() == Fault.Kind.KILL_BEFORE) {
            crashes.awaitEarlyAck();
        }
        if (fault.kills()) {
            stage.kill();
        } else if (fault.kind() == Fault.Kind.CUT_CONNECTION) {
            stage.cutConnections();
        } else if (atEffect && fault.kind() == Fault.Kind.SECOND_COPY && rival) {
            new Rivalry(profile, stage, subject, since).provoke();
        } else if (atEffect && fault.kind() == Fault.Kind.SECOND_COPY) {
            stage.send(List.of(subject));
        }
        if (atEffect && !fault.kills() && !holdsAnswer(fault) && !rival) {
            // The same instance may take the message again while it is still at work on it.
            stage.await(
                    "a second call",
                    profile.withinLease(profile.limits().patience()),
                    history -> history.after(since)
                                    .events(EffectHeld.class, subject)
                                    .count()
                            > 1);
        }
    }

    private void moveOn(Fault fault, Hold hold) {
        hold.release();
        if (fault.kills() || fault.kind() == Fault.Kind.TERMINATE) {
            restart.run();
        } else if (fault.kind() == Fault.Kind.SECOND_COPY && fault.step() == Fault.Step.ACK) {
            stage.send(List.of(subject));
        }
    }
}
