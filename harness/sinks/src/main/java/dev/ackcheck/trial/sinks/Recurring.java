package dev.ackcheck.trial.sinks;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.trial.journal.Journal;
import java.util.HashMap;
import java.util.Map;

/** Puts what a target does in a loop on record at most once a second. */
public final class Recurring {
    private static final long INTERVAL_MILLIS = 1000;

    private final Journal journal;
    private final Map<Event, Long> notedAt = new HashMap<>();

    public Recurring(Journal journal) {
        this.journal = journal;
    }

    public synchronized void note(Event event) {
        long now = journal.millis();
        Long last = notedAt.get(event);
        if (last == null || now - last >= INTERVAL_MILLIS) {
            notedAt.put(event, now);
            journal.add(event);
        }
    }

    /** The next of each event goes on record at once. */
    public synchronized void forget() {
        notedAt.clear();
    }
}
