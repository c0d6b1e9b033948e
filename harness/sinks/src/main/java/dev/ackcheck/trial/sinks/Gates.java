package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.scenarios.EffectFaults;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a script has placed in the way of effects and steps, for every sink that can obey. Each answer goes on record. */
public final class Gates implements EffectFaults {
    private final Journal journal;
    private final Messages messages;
    private final List<String> answerable;
    private final Barriers arrivals = new Barriers();
    private final Barriers heldAnswers = new Barriers();
    private final Barriers steps = new Barriers();
    private final Barriers stepAnswers = new Barriers();
    private final Barriers droppedAnswers = new Barriers();
    private final Map<String, Hold> lastAnswers = new ConcurrentHashMap<>();
    private final Map<String, Hold> heldPublishes = new ConcurrentHashMap<>();
    private final Map<EffectKey, BooleanSupplier> failing = new ConcurrentHashMap<>();
    private final Map<String, Hold> heldEffects = new ConcurrentHashMap<>();
    private volatile @Nullable Hold unread;

    Gates(Target target, Journal journal, Messages messages) {
        this.messages = messages;
        this.journal = journal;
        answerable = target.effectsOf(Effect::answered);
    }

    @Override
    public Hold hold(String message, String effect, int letThrough) {
        return arrivals.after(new EffectKey(message, effect), letThrough);
    }

    @Override
    public Hold holdFirst(String message, String effect) {
        return arrivals.once(new EffectKey(message, effect), 0);
    }

    @Override
    public Hold holdAnswer(String message, String effect, int letThrough) {
        return heldAnswers.once(new EffectKey(message, effect), letThrough);
    }

    @Override
    public Hold dropAnswer(String message, String effect, int letThrough) {
        return droppedAnswers.once(new EffectKey(message, effect), letThrough);
    }

    @Override
    public Hold slowOneInstance(List<String> messages, List<String> effects, Duration delay) {
        return arrivals.delay(
                effects.stream()
                        .flatMap(effect -> EffectKey.of(messages, effect))
                        .toList(),
                delay);
    }

    @Override
    public Hold holdLastAnswer(String message) {
        return lastAnswers.computeIfAbsent(message, key -> new Hold());
    }

    @Override
    public Hold holdPublishes(String effect) {
        return heldPublishes.computeIfAbsent(effect, name -> new Hold());
    }

    @Override
    public Hold holdAll(List<String> effects) {
        Hold hold = new Hold();
        effects.forEach(effect -> heldEffects.put(effect, hold));
        return hold;
    }

    @Override
    public Hold leaveUnread() {
        Hold hold = new Hold();
        unread = hold;
        return hold;
    }

    @Override
    public Hold holdStep(String message, String step, int letThrough) {
        return steps.after(new EffectKey(message, step), letThrough);
    }

    @Override
    public Hold holdStepAnswer(String message, String step, int letThrough) {
        return stepAnswers.once(new EffectKey(message, step), letThrough);
    }

    boolean leavesUnread() {
        Hold hold = unread;
        return hold != null && hold.active();
    }

    @Override
    public Hold fail(String message, String effect) {
        Hold failure = new Hold();
        failing.put(new EffectKey(message, effect), failure::active);
        return failure;
    }

    @Override
    public void failOnce(List<String> messages, String effect) {
        AtomicBoolean due = new AtomicBoolean(true);
        EffectKey.of(messages, effect).forEach(key -> failing.put(key, () -> due.getAndSet(false)));
    }

    Optional<Hold> onAllPublishes(String effect) {
        return Optional.ofNullable(heldPublishes.get(effect)).filter(Hold::active);
    }

    public void arrived(int instance, List<EffectKey> keys) {
        keys.forEach(key -> journal.add(new EffectArrived(instance, key.message(), key.effect())));
    }

    /** A call for several messages fails for them all. */
    public boolean fails(int instance, List<EffectKey> keys) {
        boolean fails = keys.stream()
                .anyMatch(key -> failing.getOrDefault(key, () -> false).getAsBoolean());
        if (fails) {
            failed(instance, keys);
        }
        return fails;
    }

    void failed(int instance, List<EffectKey> keys) {
        keys.forEach(key -> journal.add(new EffectFailed(instance, key.message(), key.effect())));
    }

    /** Counts a call, and returns the hold that it must wait for, unapplied. */
    public Optional<Hold> holds(int instance, List<EffectKey> keys) {
        Optional<Hold> hold = arrivals.stopping(instance, keys).or(() -> keys.stream()
                .flatMap(key -> Stream.ofNullable(heldEffects.get(key.effect())))
                .filter(Hold::active)
                .findFirst());
        hold.ifPresent(held -> held(instance, keys));
        return hold;
    }

    void held(int instance, List<EffectKey> keys) {
        keys.forEach(key -> journal.add(new EffectHeld(instance, key.message(), key.effect())));
    }

    public void discarded(int instance, List<EffectKey> keys) {
        keys.forEach(key -> journal.add(new EffectDiscarded(instance, key.message(), key.effect())));
    }

    /** Counts a call that has applied. */
    public boolean dropsAnswer(int instance, List<EffectKey> keys) {
        Optional<EffectKey> struck = keys.stream()
                .filter(key -> droppedAnswers.stopping(instance, List.of(key)).isPresent())
                .findFirst();
        struck.ifPresent(key -> journal.add(new AnswerDropped(instance, key.message(), key.effect())));
        return struck.isPresent();
    }

    /** Counts a call that has applied, and returns the hold that its answer must wait for. */
    public Optional<Hold> holdsAnswer(int instance, List<EffectKey> keys) {
        for (EffectKey key : keys) {
            Optional<Hold> hold = heldAnswers.stopping(instance, List.of(key)).or(() -> lastAnswer(key.message()));
            if (hold.isPresent()) {
                journal.add(new AnswerHeld(instance, key.message(), key.effect()));
                return hold;
            }
        }
        return Optional.empty();
    }

    /** Counts a step, and returns the hold that keeps it from its server. */
    public Optional<Hold> holdsStep(int instance, Step step) {
        List<EffectKey> keys = keysOf(step);
        keys.forEach(key -> journal.add(new StepTaken(instance, key.message(), key.effect())));
        return stopping(steps, instance, keys, false);
    }

    /** Counts a step that has applied, and returns the hold that its answer must wait for. */
    public Optional<Hold> holdsStepAnswer(int instance, Step step) {
        return stopping(stepAnswers, instance, keysOf(step), true);
    }

    private Optional<Hold> stopping(Barriers barriers, int instance, List<EffectKey> keys, boolean applied) {
        Optional<Hold> hold = barriers.stopping(instance, keys);
        if (hold.isPresent()) {
            keys.forEach(key -> journal.add(new StepHeld(instance, key.message(), key.effect(), applied)));
        }
        return hold;
    }

    private List<EffectKey> keysOf(Step step) {
        return EffectKey.of(step.messages(), StepNames.stable(step, messages)).toList();
    }

    private Optional<Hold> lastAnswer(String message) {
        return lastAnswers.containsKey(message) && allCallsMade(message)
                ? Optional.ofNullable(lastAnswers.remove(message))
                : Optional.empty();
    }

    private boolean allCallsMade(String message) {
        History history = journal.history();
        Work work = new Work(history);
        return history.terms().effects().stream()
                .filter(effect -> answerable.contains(effect.name()) && !effect.observedOnly())
                .allMatch(effect -> work.missing(message, effect) == 0);
    }
}
