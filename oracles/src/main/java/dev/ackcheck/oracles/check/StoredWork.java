package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Marked;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Storage.CountedTables;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Storage.Scanned;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.oracles.history.Work;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Where a message's id lives on in the target's own stores, and whether that may yet lead to its effects. */
record StoredWork(History history) {
    // A look this long after the last sign of any message is no part of handling one.
    private static final long IDLE_MILLIS = 1000;

    /** The history, with each unfinished message found in the places that may lead on. */
    History resolved() {
        Work work = new Work(history);
        List<Entry<?>> entries = new ArrayList<>(history.entries());
        history.sentAs(Role.values()).stream()
                .filter(message -> !work.done(message))
                .forEach(message -> Stream.concat(tablesThatLeadOn(message), othersThatLeadOn(message))
                        .distinct()
                        .forEach(where -> entries.add(new Entry<>(
                                entries.size() + 1L,
                                history.lastMillis(),
                                new Found(message, Place.HANDED_OFF, where)))));
        return new History(history.terms(), entries);
    }

    List<String> placesOf(String message) {
        return Stream.concat(
                        history.events(Stored.class, message).map(row -> "the table " + row.table()),
                        kept(message).map(Kept::place))
                .distinct()
                .toList();
    }

    private Stream<Kept> kept(String message) {
        return history.events(Kept.class).filter(kept -> kept.message().equals(message));
    }

    /** A message that failed may have been put aside on purpose, and no wait shows that it was not. */
    private boolean hadTheHorizon(String message) {
        return history.terms().pace() != Pace.QUICK
                && !history.cutShort()
                && !history.has(EffectFailed.class, message)
                && !history.sentAs(Role.POISON).contains(message);
    }

    /** Format 1 has no {@link CountedTables}, and holds these places already. */
    private Stream<String> tablesThatLeadOn(String message) {
        return history.first(CountedTables.class).stream()
                .flatMap(
                        counted -> history.entries(Stored.class, message).filter(row -> leadsOn(row, counted.tables())))
                .map(row -> "the table " + row.event().table());
    }

    private boolean leadsOn(Entry<Stored> row, List<String> counted) {
        String table = row.event().table();
        String message = row.event().message();
        // What only runs as the target starts, such as a check of the schema, has had its turn. One by age has not.
        List<Entry<Polled>> looks = history.entries(Polled.class)
                .filter(look ->
                        look.event().table().equals(table) && (look.event().timed() || !atStart(look)))
                .toList();
        boolean byAge = looks.stream().anyMatch(look -> look.event().timed());
        if (relayed()) {
            boolean workList = !looks.isEmpty()
                    || history.events(Marked.class)
                            .anyMatch(mark -> mark.table().equals(table));
            return workList && ((byAge && !history.play().is(Play.Kind.LATE_COMMIT)) || !passedOver(looks));
        }
        if (hadTheHorizon(message)) {
            return byAge || looks.stream().anyMatch(this::whileIdle);
        }
        // A target that got the message again, and let it go, took its row for finished work.
        return !looks.isEmpty()
                || (!counted.contains(table) && !history.after(row.seq()).has(Delivered.class, message));
    }

    /** A relay's table always holds the event that it lost. */
    private boolean relayed() {
        Oracle oracle = history.terms().oracle();
        return oracle == Oracle.V300
                || oracle == Oracle.V301
                || (history.has(Triggered.class) && oracle != Oracle.V302);
    }

    /** Whether the relay looked at its table after the fault, when it could have sent the row. */
    private boolean passedOver(List<Entry<Polled>> looks) {
        return history.entries(Event.Origin.class)
                .filter(entry -> entry.event().role() == Role.SENTINEL)
                .anyMatch(sentinel -> looks.stream().anyMatch(look -> look.seq() > sentinel.seq()));
    }

    private Stream<String> othersThatLeadOn(String message) {
        boolean patient = hadTheHorizon(message);
        // Where no write was seen to name it, the id may be hidden in what is swept.
        boolean mayBeThere = kept(message).findAny().isPresent()
                || (history.has(StoreUsed.class) && !history.has(StepTaken.class, message));
        Stream<String> swept = history.entries(Scanned.class)
                .filter(scan -> mayBeThere)
                .filter(scan -> patient ? whileIdle(scan) : !atStart(scan))
                .map(scan -> scan.event().place() + " in " + scan.event().store() + ", which the target looks through")
                .limit(1);
        return Stream.concat(
                swept,
                kept(message).filter(kept -> !patient && !isOnlyAMark(kept)).map(Kept::place));
    }

    /** What was written before the message failed or came again, and not after, did not take it over. Files show no such order. */
    private boolean isOnlyAMark(Kept kept) {
        String message = kept.message();
        return !kept.store().equals(Storage.FILES)
                && (history.events(Delivered.class, message).count() > 1
                        || history.entries(EffectFailed.class, message)
                                .findFirst()
                                .filter(failure -> !history.after(failure.seq()).has(StepTaken.class, message))
                                .isPresent());
    }

    /** Nothing waits for an instance that was restarted after a crash, so its start ends when it subscribes or looks again. */
    private boolean atStart(Entry<?> look) {
        long started = history.between(0, look.seq())
                .entries(Started.class)
                .mapToLong(Entry::seq)
                .max()
                .orElse(0);
        History since = history.between(started, look.seq() - 1);
        boolean awaited = history.after(started).before(Started.class).has(BecameReady.class);
        return started > 0
                && !since.has(BecameReady.class)
                && (awaited
                        || !(since.has(Subscribed.class)
                                || since.events(Event.class).anyMatch(look.event()::equals)));
    }

    private boolean whileIdle(Entry<?> look) {
        return !atStart(look)
                && history.between(0, look.seq())
                        .entries(Event.AboutMessage.class)
                        .noneMatch(step -> look.millis() - step.millis() < IDLE_MILLIS);
    }
}
