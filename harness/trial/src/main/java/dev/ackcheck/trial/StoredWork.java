package dev.ackcheck.trial;

import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Marked;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Tells a row that may yet lead to a message's effect from one that only marks the message as seen.
 *
 * @param relayed whether the oracle is about a relay, whose table always holds the event that it lost
 */
record StoredWork(Set<String> effectTables, BooleanSupplier redisMayHoldWork, boolean relayed) {
    Stream<Found> of(String message, History history) {
        Stream<String> tables = history.entries(Stored.class)
                .filter(row -> row.event().message().equals(message) && leadsOn(row, history))
                .map(row -> "the table " + row.event().table());
        boolean inRedis = history.events(Delivered.class, message).count() == 1 && redisMayHoldWork.getAsBoolean();
        return Stream.concat(tables, inRedis ? Stream.of("the Redis store") : Stream.empty())
                .map(where -> new Found(message, Place.HANDED_OFF, where));
    }

    private boolean leadsOn(Entry<Stored> row, History history) {
        String table = row.event().table();
        List<Polled> looks = history.events(Polled.class)
                .filter(look -> look.table().equals(table))
                .toList();
        if (relayed) {
            boolean workList = !looks.isEmpty()
                    || history.events(Marked.class)
                            .anyMatch(mark -> mark.table().equals(table));
            // A claim, or a failed send, may be taken up again once it is old enough.
            boolean byAge = looks.stream().anyMatch(Polled::timed)
                    && !history.terms().play().equals(Plays.LATE_COMMIT);
            return workList && (byAge || !passedOver(table, history));
        }
        // A target that got the message again, and let it go, took its row for finished work.
        return !looks.isEmpty()
                || (!effectTables.contains(table)
                        && !history.after(row.seq())
                                .has(Delivered.class, row.event().message()));
    }

    /** Whether the relay was seen to look at its table after the fault, when it could have sent the row. */
    private static boolean passedOver(String table, History history) {
        return history.entries(Event.Origin.class)
                .filter(entry -> entry.event().role() == Role.SENTINEL)
                .flatMap(sentinel -> history.after(sentinel.seq()).events(Polled.class))
                .anyMatch(look -> look.table().equals(table));
    }

    /** Whether the target has put anything of this message where it could find it again. */
    boolean remembers(String message, History history) {
        return history.has(Stored.class, message) || redisMayHoldWork.getAsBoolean();
    }
}
