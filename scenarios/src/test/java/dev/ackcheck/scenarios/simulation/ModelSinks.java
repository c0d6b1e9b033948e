package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EventSeen;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.Calls;
import dev.ackcheck.scenarios.Reaction;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** Where a model's calls and publishes apply. */
final class ModelSinks implements Calls {
    private final World world;
    private final VirtualClock clock;
    private final Map<List<String>, Supplier<Reaction>> scripts = new HashMap<>();
    private final Set<List<String>> applied = new HashSet<>();

    ModelSinks(World world, VirtualClock clock) {
        this.world = world;
        this.clock = clock;
    }

    void call(Request request) {
        clock.record(new EffectArrived(request.instance(), request.message(), request.name));
        if (world.model.is(Model.Trait.HAS_DEADLINES)) {
            clock.record(new BudgetPassed(request.message(), request.name, request.job.timeLeft()));
        }
        react(request, scripts.getOrDefault(key(request), () -> Reaction.SERVE).get());
    }

    private void react(Request request, Reaction reaction) {
        if (reaction instanceof Reaction.Fail fail) {
            fail(request, fail.status(), 0);
        } else if (reaction instanceof Reaction.Reset) {
            fail(request, 0, 0);
        } else if (reaction instanceof Reaction.Throttle throttle) {
            fail(request, 429, throttle.seconds() * 1000);
        } else if (reaction instanceof Reaction.Silence silence) {
            keepSilent(request, silence.until());
        } else if (reaction instanceof Reaction.Hang hang) {
            react(request, new Reaction.Delay(hang.time(), new Reaction.Reset()));
        } else if (reaction instanceof Reaction.Delay delay) {
            react(request, new Reaction.Await(world.holdFor(delay.time()), delay::then));
        } else if (reaction instanceof Reaction.Await await) {
            world.gates.keep(
                    request, await.until(), () -> react(request, await.then().get()));
        } else {
            world.gates.pass(request, () -> apply(request));
        }
    }

    private void fail(Request request, int status, long retryAfterMillis) {
        clock.record(new EffectFailed(request.instance(), request.message(), request.name));
        clock.record(new CallFailed(request.message(), request.name, status, retryAfterMillis));
        request.answer(new Step.Result(status, retryAfterMillis));
    }

    private void keepSilent(Request request, Hold until) {
        apply(request);
        Runnable reset = () -> {
            clock.record(new AnswerDropped(request.instance(), request.message(), request.name));
            request.answer(Step.Result.BROKEN);
        };
        if (until.active()) {
            clock.record(new AnswerHeld(request.instance(), request.message(), request.name));
            request.waitFor(until, reset, () -> clock.record(new HungUp(request.message(), request.name)));
        } else {
            reset.run();
        }
    }

    void publish(Request request) {
        world.broker.whenReachable(request.job.instance(), () -> {
            if (world.gates.onAll(request.name).isPresent()) {
                clock.record(new PublishWithheld(request.instance(), request.name));
            }
            clock.record(new EffectArrived(request.instance(), request.message(), request.name));
            world.gates.pass(request, () -> {
                clock.record(new Published(request.instance(), request.message(), request.name));
                clock.record(new EventSeen(
                        request.message(), request.name, world.model.is(Model.Trait.IDEMPOTENT), request.message()));
                apply(request);
            });
        });
    }

    /** A row that its key turns away leaves no sign, as with {@code on conflict do nothing}. */
    void apply(Request request) {
        if (applied.add(key(request)) || !world.model.is(Model.Trait.IDEMPOTENT)) {
            clock.record(new EffectApplied(request.instance(), request.message(), request.name));
        } else if (world.model.effects.get(request.name) != Model.Sink.ROW) {
            clock.record(
                    new EffectDeduplicated(request.instance(), request.message(), request.name, request.message()));
        }
    }

    private static List<String> key(Request request) {
        return List.of(request.message(), request.name);
    }

    @Override
    public void script(String message, String effect, IntFunction<Reaction> reactions) {
        AtomicInteger calls = new AtomicInteger();
        scripts.put(List.of(message, effect), () -> reactions.apply(calls.getAndIncrement()));
    }

    @Override
    public String budgeted(Duration budget, Duration margin) {
        String subject = world.messages.dueBy(clock.millis() + budget.toMillis());
        clock.record(new Budgeted(subject, budget.toMillis(), true, margin.toMillis()));
        return subject;
    }

    /** Virtual timers are never late. */
    @Override
    public void measureNoise() {}

    @Override
    public void hangUp() {
        world.abortTriggers();
    }
}
