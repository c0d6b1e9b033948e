package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.StepHeld;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.EffectFaults;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.function.IntPredicate;

/** What a script has placed in the way of a model's effects and writes. */
final class ModelGates implements EffectFaults {
    private enum Point {
        EFFECT,
        ANSWER,
        STEP,
        STEP_ANSWER,
        FAILURE
    }

    private record Key(Point point, String message, String name) {}

    private final Map<Key, Function<Request, Optional<Hold>>> placed = new HashMap<>();
    private final Map<String, Hold> lastAnswers = new HashMap<>();
    private final Map<String, Hold> wholeEffects = new HashMap<>();
    private final World world;
    private final VirtualClock clock;

    ModelGates(World world, VirtualClock clock) {
        this.world = world;
        this.clock = clock;
    }

    private Hold place(Point point, String message, String name, IntPredicate stopsCall) {
        Hold hold = new Hold();
        AtomicInteger calls = new AtomicInteger();
        placed.put(new Key(point, message, name), request -> Optional.of(hold)
                .filter(it -> it.active() && stopsCall.test(calls.getAndIncrement())));
        return hold;
    }

    private Optional<Hold> stopping(Point point, Request request) {
        return placed.getOrDefault(new Key(point, request.message(), request.name), any -> Optional.empty())
                .apply(request);
    }

    Optional<Hold> onAll(String effect) {
        return Optional.ofNullable(wholeEffects.get(effect)).filter(Hold::active);
    }

    /** Takes an effect that has arrived past every gate. */
    void pass(Request request, Runnable apply) {
        if (fails(request)) {
            return;
        }
        Optional<Hold> hold = stopping(Point.EFFECT, request).or(() -> onAll(request.name));
        if (hold.isPresent()) {
            keep(request, hold.get(), () -> {
                if (!fails(request)) {
                    apply.run();
                    request.answer(Step.Result.OK);
                }
            });
            return;
        }
        apply.run();
        answerOnce(
                request,
                stopping(Point.ANSWER, request).or(() -> lastAnswer(request.message())),
                new AnswerHeld(request.instance(), request.message(), request.name));
    }

    void keep(Request request, Hold hold, Runnable then) {
        clock.record(new EffectHeld(request.instance(), request.message(), request.name));
        request.waitFor(
                hold,
                then,
                () -> clock.record(new EffectDiscarded(request.instance(), request.message(), request.name)));
    }

    /** The same for a write that is no effect. */
    void passStep(Request request, Runnable apply) {
        clock.record(new StepTaken(request.instance(), request.message(), request.name));
        Runnable go = () -> {
            apply.run();
            answerOnce(
                    request,
                    stopping(Point.STEP_ANSWER, request),
                    new StepHeld(request.instance(), request.message(), request.name, true));
        };
        stopping(Point.STEP, request)
                .ifPresentOrElse(
                        hold -> {
                            clock.record(new StepHeld(request.instance(), request.message(), request.name, false));
                            request.waitFor(hold, go, () -> {});
                        },
                        go);
    }

    private void answerOnce(Request request, Optional<Hold> released, Event held) {
        if (released.isPresent()) {
            clock.record(held);
            request.waitFor(released.get(), () -> request.answer(Step.Result.OK), () -> {});
        } else {
            request.answer(Step.Result.OK);
        }
    }

    private Optional<Hold> lastAnswer(String message) {
        return lastAnswers.containsKey(message) && new Work(clock.history()).done(message)
                ? Optional.ofNullable(lastAnswers.remove(message))
                : Optional.empty();
    }

    @Override
    public Hold hold(String message, String effect, int letThrough) {
        return place(Point.EFFECT, message, effect, call -> call >= letThrough);
    }

    @Override
    public Hold holdFirst(String message, String effect) {
        return place(Point.EFFECT, message, effect, call -> call == 0);
    }

    @Override
    public Hold slowOneInstance(List<String> messages, List<String> effects, Duration delay) {
        Hold all = new Hold();
        AtomicInteger slowed = new AtomicInteger();
        Function<Request, Optional<Hold>> slow = request -> {
            slowed.compareAndSet(0, request.instance());
            if (!all.active() || slowed.get() != request.instance()) {
                return Optional.empty();
            }
            placed.remove(new Key(Point.EFFECT, request.message(), request.name));
            Hold call = world.holdFor(delay);
            all.onRelease(call::release);
            return Optional.of(call);
        };
        messages.forEach(
                message -> effects.forEach(effect -> placed.put(new Key(Point.EFFECT, message, effect), slow)));
        return all;
    }

    @Override
    public Hold holdLastAnswer(String message) {
        return lastAnswers.computeIfAbsent(message, key -> new Hold());
    }

    @Override
    public Hold holdAnswer(String message, String effect, int letThrough) {
        return place(Point.ANSWER, message, effect, call -> call == letThrough);
    }

    @Override
    public Hold dropAnswer(String message, String effect, int letThrough) {
        throw new UnsupportedOperationException("Only reproduce drops an answer this way.");
    }

    @Override
    public Hold holdPublishes(String effect) {
        return holdAll(List.of(effect));
    }

    @Override
    public Hold holdAll(List<String> effects) {
        Hold hold = new Hold();
        effects.forEach(effect -> wholeEffects.put(effect, hold));
        return hold;
    }

    /** No model that publishes meets a play in which its events would wait. */
    @Override
    public Hold leaveUnread() {
        return new Hold();
    }

    @Override
    public Hold holdStep(String message, String step, int letThrough) {
        return place(Point.STEP, message, step, call -> call >= letThrough);
    }

    @Override
    public Hold holdStepAnswer(String message, String step, int letThrough) {
        return place(Point.STEP_ANSWER, message, step, call -> call == letThrough);
    }

    @Override
    public Hold fail(String message, String effect) {
        return place(Point.FAILURE, message, effect, call -> true);
    }

    @Override
    public void failOnce(List<String> messages, String effect) {
        AtomicBoolean due = new AtomicBoolean(true);
        messages.forEach(message -> place(Point.FAILURE, message, effect, call -> due.getAndSet(false)));
    }

    private boolean fails(Request request) {
        boolean fails = stopping(Point.FAILURE, request).isPresent();
        if (fails) {
            clock.record(new EffectFailed(request.instance(), request.message(), request.name));
            request.answer(Step.Result.ERROR);
        }
        return fails;
    }
}
