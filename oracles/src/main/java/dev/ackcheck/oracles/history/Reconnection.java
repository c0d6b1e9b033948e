package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.util.List;
import java.util.stream.Stream;

/** A consumer's way back after an outage of its broker. While it is on that way, it has not stalled. */
public record Reconnection(History history) {
    /** When it first connected, joined and subscribed again. Later times do not count, since a loop is no progress. */
    public List<Long> steps() {
        History afterwards = history.since(BrokerRecovered.class);
        return Stream.of(Connected.class, Joined.class, Subscribed.class)
                .flatMap(step -> afterwards.entries(step).limit(1))
                .map(Entry::millis)
                .toList();
    }

    /** A consumer that joins its group anew is kept waiting until its old membership has expired. */
    public boolean keptWaitingAt(long millis) {
        History afterwards = history.since(BrokerRecovered.class);
        return history.has(Joined.class)
                && !afterwards.has(Joined.class)
                && afterwards
                        .entries(Leased.class)
                        .limit(1)
                        .anyMatch(
                                asked -> millis - asked.millis() < asked.event().millis());
    }

    public boolean underWayAfter(long millis) {
        return keptWaitingAt(millis) || steps().stream().anyMatch(step -> step > millis);
    }
}
