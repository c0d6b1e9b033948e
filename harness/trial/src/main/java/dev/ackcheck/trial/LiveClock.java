package dev.ackcheck.trial;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Clock;
import dev.ackcheck.trial.journal.Journal;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/** Every wait of a script goes through here, so that each keeps the trial going and respects its limit. */
final class LiveClock implements Clock {
    private static final Duration TICK = Duration.ofMillis(20);
    // Many patient trials wait at once. An event still wakes each at once.
    private static final Duration IDLE_TICK = Duration.ofMillis(200);
    private static final long IDLE_MILLIS = 4000;
    private static final long STALL_MILLIS = 500;

    private final Journal journal;
    private final Duration limit;
    private final Runnable upkeep;
    private long stoodStill;

    LiveClock(Journal journal, Duration limit, Runnable upkeep) {
        this.journal = journal;
        this.limit = limit;
        this.upkeep = upkeep;
    }

    @Override
    public long millis() {
        return journal.millis();
    }

    @Override
    public History history() {
        return journal.history();
    }

    @Override
    public void record(Event event) {
        journal.add(event);
    }

    @Override
    public History until(Predicate<History> condition) {
        long began = millis();
        while (true) {
            upkeep.run();
            History history = journal.history();
            history.first(Spoiled.class).ifPresent(spoiled -> {
                throw new Obstacle(spoiled.cause(), spoiled.detail());
            });
            if (condition.test(history)) {
                return history;
            }
            if (millis() - stoodStill > limit.toMillis()) {
                throw new Obstacle(
                        Cause.TIMED_OUT,
                        "The play did not end within " + limit.toSeconds() + " s. Raise limits.trial.");
            }
            boolean idle =
                    history.has(BecameReady.class) && millis() - Math.max(began, history.lastMillis()) > IDLE_MILLIS;
            tick(history, idle ? IDLE_TICK : TICK);
        }
    }

    private void tick(History seen, Duration length) {
        long before = millis();
        try {
            journal.awaitMore(seen, length);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        long late = millis() - before - length.toMillis();
        if (late >= STALL_MILLIS) {
            journal.add(new MachineStalled(late));
        }
    }

    /** The time that this takes does not count against the limit. */
    void standStill(Runnable pause) {
        long before = millis();
        pause.run();
        stoodStill += millis() - before;
    }
}
