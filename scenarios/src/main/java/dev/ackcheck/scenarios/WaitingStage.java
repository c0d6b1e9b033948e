package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Obstacle;
import java.time.Duration;
import java.util.function.Predicate;

/** The waits of a stage, which are the same on a real broker and in a simulation. */
public abstract class WaitingStage implements Stage {
    private final Clock clock;
    private final PlayLimits limits;

    protected WaitingStage(Clock clock, PlayLimits limits) {
        this.clock = clock;
        this.limits = limits;
    }

    protected abstract Outlook outlook();

    /** Gives up on every trigger that is under way. */
    protected abstract void abortTriggers();

    @Override
    public final History history() {
        return clock.history();
    }

    @Override
    public final PlayLimits limits() {
        return limits;
    }

    @Override
    public final long millis() {
        return clock.millis();
    }

    @Override
    public final void note(Event.Remark remark) {
        clock.record(remark);
    }

    @Override
    public final boolean reaches(String what, Window window, Predicate<History> condition) {
        return waitFor(what, window, condition) == WaitEnd.ACTED;
    }

    @Override
    public final void await(String what, Window window, Predicate<History> condition) {
        waitFor(what, window, condition);
    }

    private WaitEnd waitFor(String what, Window window, Predicate<History> condition) {
        Pace pace = history().terms().pace();
        long began = millis();
        long end = began + window.at(pace).toMillis();
        WaitEnd how = condition.test(clock.until(condition.or(history -> millis() >= end)))
                ? WaitEnd.ACTED
                : window.endAt(pace);
        note(new Waited(what, how, millis() - began));
        return how;
    }

    @Override
    public final void require(Predicate<History> condition, String missed) {
        if (!reaches("a step that the play needs", limits.undone(limits.drain().quick()), condition)) {
            throw new Obstacle(Cause.FAULT_DID_NOT_LAND, missed + " If the target is only slow, raise limits.horizon.");
        }
    }

    @Override
    public final void awaitQuiet() {
        long began = millis();
        long settle = limits.settle().toMillis();
        clock.until(history ->
                millis() >= Math.min(Math.max(began, Progress.lastActivity(history)) + settle, began + 3 * settle));
        note(new Waited("quiet", WaitEnd.QUIET, millis() - began));
    }

    @Override
    public final void space(Duration interval) {
        long end = millis() + interval.toMillis();
        clock.until(history -> millis() >= end);
    }

    @Override
    public final void settle(Predicate<History> seenEnough) {
        if (outlook().oneAtATime() && outlook().consuming()) {
            // The sentinel too must go alone.
            await(
                    "an empty queue",
                    limits.drain(),
                    seenEnough.or(history -> outlook().backlog() == 0));
            awaitQuiet();
        }
        abortTriggers();
        String sentinel = message(Role.SENTINEL);
        enter(sentinel);
        settle(seenEnough, history -> new Work(history).answered(sentinel));
    }

    /** The sentinel only moves a position past a skipped message. Its own call may never come, as behind a circuit breaker. */
    @Override
    public final void settleCalls(Predicate<History> seenEnough) {
        if (outlook().consuming() && !outlook().oneAtATime()) {
            enter(message(Role.SENTINEL));
        }
        settle(seenEnough, history -> history.events(Triggered.class)
                .allMatch(asked -> history.has(TriggerAnswered.class, asked.message())));
    }

    private void settle(Predicate<History> seenEnough, Predicate<History> through) {
        stores().watchAfresh();
        clock.until(seenEnough.or(new Settling(clock, limits, outlook(), through)::over));
    }
}
