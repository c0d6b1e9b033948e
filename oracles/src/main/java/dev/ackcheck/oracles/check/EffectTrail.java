package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** What happened to one effect of one message, read for the signs of a {@link Mechanism}. */
record EffectTrail(History history, String message, String effect) {
    private static final Duration LATE = Duration.ofMinutes(1);

    Optional<Mechanism> whyLost() {
        if (!history.has(Delivered.class, message)) {
            return Optional.empty();
        } else if (skippedOnRedelivery()) {
            return Optional.of(Mechanism.MARKED_BEFORE_EFFECT);
        } else if (history.events(Delivered.class, message).anyMatch(Delivered::autoAck)) {
            return Optional.of(Mechanism.AUTO_ACK);
        } else if (history.has(ErrorInjected.class)) {
            return Optional.of(Mechanism.SKIPPED_AFTER_REFUSAL);
        } else if (!history.has(Acked.class, message)) {
            return Optional.of(Mechanism.DISCARDED).filter(it -> !history.has(Rejected.class, message));
        }
        return history.entries(EffectFailed.class, message)
                .findFirst()
                .filter(failure -> !history.between(0, failure.seq()).has(Acked.class, message))
                .map(failure -> Mechanism.ACKED_ON_FAILURE)
                .or(() -> Optional.of(Mechanism.NEVER_SWEPT)
                        .filter(it -> !new StoredWork(history).placesOf(message).isEmpty()));
    }

    private boolean skippedOnRedelivery() {
        // The attempt before the last delivery may have ended in a crash, or in a rejection.
        long again = history.entries(Delivered.class, message)
                        .mapToLong(Entry::seq)
                        .max()
                        .orElse(0)
                - 1;
        History after = history.after(again);
        boolean tried = arrived(after)
                || after.events(EffectFailed.class, message).anyMatch(call -> effect.equals(call.effect()))
                || after.events(EffectDeduplicated.class, message).anyMatch(call -> effect.equals(call.effect()));
        return history.between(0, again).has(Delivered.class, message)
                && after.has(Delivered.class, message)
                && after.has(Acked.class, message)
                && !after.has(Published.class, message)
                && !tried;
    }

    Optional<Mechanism> whyRepeated() {
        List<Entry<EffectApplied>> applied = history.entries(EffectApplied.class, message)
                .filter(entry -> effect.equals(entry.event().effect()))
                .toList();
        // Where an effect is due several times, nothing says which application is the repeat.
        boolean dueOnce = history.terms().effects().stream()
                .anyMatch(terms -> terms.name().equals(effect) && terms.expected() == 1);
        if (!dueOnce || applied.size() < 2) {
            return Optional.empty();
        }
        Entry<EffectApplied> first = applied.get(0);
        History gap = history.between(first.seq(), applied.get(1).seq());
        if (killedBeforeRecord(gap, first.event().instance())) {
            return Optional.of(Mechanism.RECORDED_AFTER_EFFECT);
        }
        if (raced(first, gap)) {
            return Optional.of(Mechanism.CONCURRENT_COPIES);
        }
        if (leftUnacked(first.event().instance(), gap)) {
            return Optional.of(Mechanism.LEFT_UNACKED);
        }
        return cameLate(first, gap) ? Optional.of(Mechanism.KEY_EXPIRED) : Optional.empty();
    }

    private boolean killedBeforeRecord(History gap, int instance) {
        History alive = gap.before(Killed.class);
        boolean held = alive.events(AnswerHeld.class, message).anyMatch(answer -> effect.equals(answer.effect()))
                || alive.events(StepHeld.class, message).anyMatch(step -> !step.applied());
        return held && !alive.has(AckWithheld.class, message) && killed(gap, instance);
    }

    private boolean leftUnacked(int instance, History gap) {
        return !gap.has(Acked.class, message)
                && !gap.has(AckWithheld.class, message)
                && !gap.has(AnswerHeld.class, message)
                && gap.events(Acked.class)
                        .anyMatch(ack -> ack.instance() == instance && gap.has(EffectApplied.class, ack.message()));
    }

    private boolean raced(Entry<EffectApplied> first, History gap) {
        History before = history.between(0, first.seq());
        return before.events(Sent.class, message).count() > 1
                && before.events(EffectArrived.class, message)
                                .filter(call -> effect.equals(call.effect()))
                                .count()
                        > 1
                && !arrived(gap);
    }

    /** A delivery while the first process still had the message is a lease's doing, however late it is. */
    private boolean cameLate(Entry<EffectApplied> first, History gap) {
        int instance = first.event().instance();
        return gap.entries(Delivered.class, message)
                .reduce((earlier, later) -> later)
                .filter(delivery -> delivery.millis() - first.millis() >= LATE.toMillis())
                .map(delivery -> gap.between(0, delivery.seq()))
                .filter(before -> before.has(Acked.class, message)
                        || killed(before, instance)
                        || before.events(Exited.class).anyMatch(exit -> exit.instance() == instance))
                .isPresent();
    }

    private boolean arrived(History part) {
        return part.events(EffectArrived.class, message).anyMatch(call -> effect.equals(call.effect()));
    }

    private static boolean killed(History part, int instance) {
        return part.events(Killed.class).anyMatch(kill -> kill.instance() == instance);
    }
}
