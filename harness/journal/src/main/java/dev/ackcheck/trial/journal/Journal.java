package dev.ackcheck.trial.journal;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts the events of all threads in one order, and writes each down at once. Those of filler are not kept in memory. */
public final class Journal {
    /** Where entries are written. An entry of filler bears the place of the last other one. */
    public record Transcript(Consumer<Entry<?>> history, Consumer<Entry<?>> filler) {}

    private final Terms terms;
    private final Transcript files;
    private final long began = System.nanoTime();
    private Entry<?>[] entries = new Entry<?>[64];
    private int size;
    private @Nullable Gauge gauge;

    public Journal(Terms terms, Transcript files) {
        this.terms = terms;
        this.files = files;
    }

    public synchronized void countFillerIn(Gauge counter) {
        gauge = counter;
    }

    public Terms terms() {
        return terms;
    }

    public long millis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
    }

    public synchronized void add(Event event) {
        if (gauge != null && gauge.absorbs(event)) {
            files.filler().accept(new Entry<>(size, millis(), event));
            return;
        }
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        entries[size] = new Entry<>(size + 1L, millis(), event);
        files.history().accept(entries[size++]);
        notifyAll();
    }

    /** No copy is needed, since entries are only ever added. */
    public synchronized History history() {
        return new History(
                terms, Collections.unmodifiableList(Arrays.asList(entries).subList(0, size)));
    }

    /** Returns once there is more than was seen, or after the limit. */
    @SuppressWarnings("WaitNotInLoop") // Every caller loops on its own condition.
    public synchronized void awaitMore(History seen, Duration limit) throws InterruptedException {
        if (Thread.interrupted()) {
            throw new InterruptedException();
        }
        if (size == seen.entries().size()) {
            wait(limit.toMillis());
        }
    }
}
