package dev.ackcheck.trial;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.trial.journal.Journal;
import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;

/** Every wait of a script goes through here, so that each keeps the trial going and respects its limit. */
final class Clock {
    private static final Duration TICK = Duration.ofMillis(20);
    private static final long STALL_MILLIS = 500;

    private final Journal journal;
    private final Duration limit;
    private final Runnable upkeep;
    private long stoodStill;

    Clock(Journal journal, Duration limit, Runnable upkeep) {
        this.journal = journal;
        this.limit = limit;
        this.upkeep = upkeep;
    }

    History await(Predicate<History> condition) {
        while (true) {
            upkeep.run();
            History history = journal.history();
            history.first(Spoiled.class).ifPresent(spoiled -> {
                throw new Obstacle(spoiled.cause(), spoiled.detail());
            });
            if (condition.test(history)) {
                return history;
            }
            if (journal.millis() - stoodStill > limit.toMillis()) {
                throw new Obstacle(
                        Cause.TIMED_OUT,
                        "The play did not end within " + limit.toSeconds() + " s. Raise limits.trial.");
            }
            tick(history);
        }
    }

    private void tick(History seen) {
        long before = journal.millis();
        try {
            journal.awaitMore(seen, TICK);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        long took = journal.millis() - before;
        if (took >= STALL_MILLIS) {
            journal.add(new MachineStalled(took));
        }
    }

    boolean within(Duration wait, Predicate<History> condition) {
        long end = journal.millis() + wait.toMillis();
        return condition.test(await(condition.or(history -> journal.millis() >= end)));
    }

    /** The time that this takes does not count against the limit. */
    void standStill(Runnable pause) {
        long before = journal.millis();
        pause.run();
        stoodStill += journal.millis() - before;
    }
}
