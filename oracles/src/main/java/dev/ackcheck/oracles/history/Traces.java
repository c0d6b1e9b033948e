package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import java.util.Set;
import java.util.stream.Stream;

/** What a message has left behind, from which it might yet be finished. */
public record Traces(History history, String message) {
    /** Whether the world is closed on it: whatever had it is dead, and its id is in no queue, store, stub or file. */
    public boolean none() {
        Set<Integer> dead = history.dead();
        return history.events(Delivered.class, message).map(Delivered::instance).allMatch(dead::contains)
                && history.entries(Triggered.class, message)
                        .allMatch(asked -> !history.has(Started.class)
                                || history.after(asked.seq()).has(Killed.class))
                && Stream.of(Stored.class, StepTaken.class, Found.class).noneMatch(trace -> history.has(trace, message))
                && history.events(Kept.class).noneMatch(kept -> kept.message().equals(message))
                && history.events(Called.class)
                        .noneMatch(call -> call.messages().contains(message))
                && !history.has(StoreUsed.class);
    }
}
