package dev.ackcheck.trial.journal;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Puts the events of all threads in one order. */
public final class Journal {
    private final Terms terms;
    private final long began = System.nanoTime();
    private final List<Entry<?>> entries = new ArrayList<>();

    public Journal(Terms terms) {
        this.terms = terms;
    }

    public Terms terms() {
        return terms;
    }

    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }

    public synchronized void add(Event event) {
        entries.add(new Entry<>(entries.size() + 1L, millis(), event));
        notifyAll();
    }

    public synchronized History history() {
        return new History(terms, List.copyOf(entries));
    }

    /** Returns once there is more than was seen, or after the limit. */
    @SuppressWarnings("WaitNotInLoop") // Every caller loops on its own condition.
    public synchronized void awaitMore(History seen, Duration limit) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (entries.size() == seen.entries().size()) {
            wait(limit.toMillis());
        }
    }
}
