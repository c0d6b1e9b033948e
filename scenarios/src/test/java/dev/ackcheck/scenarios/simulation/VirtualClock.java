package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.function.Predicate;

/** Time that passes only while a script waits, and jumps from one timer to the next. */
public final class VirtualClock implements Clock {
    private static final long SHORTEST_TICK = 10;
    private static final long LONGEST_TICK = 1000;
    private static final int SHORT_HISTORY = 200;

    private record Timer(long at, long order, Runnable action) {}

    private final PriorityQueue<Timer> timers =
            new PriorityQueue<>(Comparator.comparingLong(Timer::at).thenComparingLong(Timer::order));
    private final Terms terms;
    private final Duration limit;
    private Entry<?>[] entries = new Entry<?>[64];
    private int size;
    private long now;
    private long timersSet;

    VirtualClock(Terms terms, Duration limit) {
        this.terms = terms;
        this.limit = limit;
    }

    public void after(long millis, Runnable action) {
        timers.add(new Timer(now + millis, timersSet++, action));
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public History history() {
        return new History(terms, Arrays.asList(entries).subList(0, size));
    }

    @Override
    public void record(Event event) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size] = new Entry<>(size + 1L, now, event);
        size++;
    }

    /** As on the real clock, an event wakes the waiter, and the ticks of a long wait are long. */
    @Override
    public History until(Predicate<History> condition) {
        long began = now;
        while (true) {
            History history = history();
            if (condition.test(history)) {
                return history;
            }
            if (now > limit.toMillis()) {
                throw new Obstacle(Cause.TIMED_OUT, "The play did not end within " + limit.toSeconds() + " s.");
            }
            tick(now + Math.max(SHORTEST_TICK, Math.min(LONGEST_TICK, (now - began) / 4)));
        }
    }

    /** A long history takes a while to read, so its waiter sees several events at a time. */
    private void tick(long latest) {
        long lag = Math.max(0, size - SHORT_HISTORY) / 10;
        int seen = size;
        long end = latest;
        while (!timers.isEmpty() && timers.element().at() <= end) {
            Timer timer = timers.remove();
            now = timer.at();
            timer.action().run();
            end = size > seen ? Math.min(end, now + lag) : end;
        }
        now = end;
    }
}
