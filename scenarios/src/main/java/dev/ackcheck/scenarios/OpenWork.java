package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Planned;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Traces;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a target may still have in its own hands when its queues are empty. An ack alone does not show that it has
 * finished with a delivery: only the calls that the delivery led to, a rejection or a dead letter do.
 */
record OpenWork(History history, PlayLimits limits, Outlook outlook) {
    private static final long AT_ONCE_MILLIS = 200;

    /** How long to go on watching, or nothing if every delivery is accounted for. */
    Optional<Window> watch() {
        Work work = new Work(history);
        Map<String, List<Event.AboutMessage>> steps =
                history.events(Event.AboutMessage.class).collect(Collectors.groupingBy(Event.AboutMessage::message));
        List<String> messages = history.sentAs(Role.values());
        List<String> unfinished = messages.stream()
                .filter(message -> !work.answered(message) && !handedBack(steps.getOrDefault(message, List.of())))
                .toList();
        if (unfinished.stream().anyMatch(message -> !reportedAtOnce(message))
                || messages.stream()
                        .filter(work::answered)
                        .anyMatch(message -> mayRepeat(message, steps.getOrDefault(message, List.of()), work))) {
            return Optional.of(limits.silence(
                    Duration.ofMillis(unfinished.stream()
                            .mapToLong(this::quickMillis)
                            .max()
                            .orElse(0)),
                    history.terms().pace()));
        }
        return unfinished.isEmpty()
                ? Optional.empty()
                : Optional.of(Window.fixed(limits.patience().quick(), WaitEnd.QUIET));
    }

    /** Whether a loss is proved already, so that no more watching could undo it. */
    boolean lostForGood() {
        Work work = new Work(history);
        return history.has(Killed.class)
                && history.events(Planned.class)
                        .noneMatch(plan -> plan.schedule().only() == Symptom.DUPLICATE)
                && !outlook.keepsFiles()
                && history.sentAs(Role.SUBJECT).stream()
                        .anyMatch(message -> !work.answered(message)
                                && !history.has(Published.class, message)
                                && !history.has(Rejected.class, message)
                                && new Traces(history, message).none()
                                && !outlook.inAFile(message));
    }

    /** Whether the target's last word on the message was to reject it or to make it a dead letter. */
    private boolean handedBack(List<Event.AboutMessage> steps) {
        boolean back = false;
        for (Event step : steps) {
            if (step instanceof Delivered delivery && !outlook.isDeadLetter(delivery.destination())) {
                back = false;
            } else if (givesUp(step)) {
                back = true;
            }
        }
        return back;
    }

    private boolean givesUp(Event step) {
        return step instanceof Rejected || (step instanceof Published sent && outlook.isDeadLetter(sent.destination()));
    }

    /** A repeat that led to no call may only have been put off, and what a dead process stored may be taken up again. */
    private boolean mayRepeat(String message, List<Event.AboutMessage> steps, Work work) {
        List<Terms.EffectTerms> effects = history.terms().effects();
        if (effects.stream().anyMatch(effect -> work.extra(message, effect) > 0)) {
            return false;
        }
        return effects.stream().anyMatch(effect -> callsOwed(steps, effect.name(), work.due(message, effect)) > 0)
                || (history.has(Killed.class)
                        && history.before(Killed.class).sentAs(Role.SUBJECT).contains(message)
                        && stores(message));
    }

    private int callsOwed(List<Event.AboutMessage> steps, String effect, int due) {
        Set<Integer> dead = history.dead();
        Set<String> sources = new HashSet<>();
        int owed = due;
        boolean holderDied = false;
        for (Event step : steps) {
            if (step instanceof Delivered delivery) {
                owed = sources.add(delivery.destination()) ? owed : (holderDied ? 0 : owed) + due;
                holderDied = dead.contains(delivery.instance());
            } else if (givesUp(step) || step instanceof EffectFailed) {
                owed = 0;
            } else if ((step instanceof EffectApplied applied
                            && applied.effect().equals(effect))
                    || (step instanceof EffectDeduplicated repeat
                            && repeat.effect().equals(effect))) {
                owed = Math.max(0, owed - 1);
            }
        }
        return owed;
    }

    /** Whatever the target has stored may be the message, in a form that hides its id. */
    private boolean stores(String message) {
        return history.has(Stored.class, message) || history.has(StoreUsed.class) || outlook.keepsFiles();
    }

    /** In a hurry, the watch is as long as the target's own signs suggest: a store, or a backoff in its memory. */
    private long quickMillis(String message) {
        long[] failures = history.millisOf(EffectFailed.class, message).toArray();
        Duration least = stores(message) || (failures.length > 0 && takenOnBeforeItFailed(message))
                ? limits.drain().quick()
                : failures.length > 0 ? limits.settle().multipliedBy(10) : Duration.ZERO;
        return IntStream.range(1, failures.length)
                .mapToLong(i -> 3 * (failures[i] - failures[i - 1]))
                .reduce(Math.max(least.toMillis(), limits.patience().quick().toMillis()), Math::max);
    }

    /** An error that comes later is a timeout's, and the retries may outlive that. */
    private boolean reportedAtOnce(String message) {
        long failed = history.millisOf(EffectFailed.class, message).max().orElse(0);
        return history.has(CallFailed.class)
                && !stores(message)
                && history.entries(TriggerAnswered.class, message)
                        .anyMatch(answer -> answer.event().reply() != Reply.SUCCESS
                                && answer.millis() >= failed
                                && answer.millis() - failed < AT_ONCE_MILLIS);
    }

    /** Then its retries run in the background, at any pace. */
    private boolean takenOnBeforeItFailed(String message) {
        History before = history.before(CallFailed.class);
        return history.has(CallFailed.class)
                && before.has(EffectHeld.class, message)
                && (before.has(TriggerAnswered.class, message)
                        || before.has(Acked.class, message)
                        || before.events(Delivered.class, message).anyMatch(Delivered::autoAck));
    }
}
