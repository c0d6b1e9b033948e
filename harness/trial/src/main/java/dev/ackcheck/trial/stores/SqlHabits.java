package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Marked;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.Recurring;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Notes where a target keeps its messages, and where it looks for work. */
final class SqlHabits {
    private final DatabaseType type;
    private final Journal journal;
    private final Recurring polls;
    private final Set<Event> noted = ConcurrentHashMap.newKeySet();

    SqlHabits(Journal journal, DatabaseType type) {
        this.type = type;
        this.journal = journal;
        polls = new Recurring(journal);
    }

    /** From now on each table's next poll and each instance's next statement are noted again, to show who still looks. */
    void watchAfresh() {
        polls.forget();
        noted.removeIf(Queried.class::isInstance);
    }

    void ran(Statement statement, List<String> named) {
        noteOnce(new Queried(statement.instance()));
        DatabaseType.Purpose purpose = type.purposeOf(statement);
        if (purpose.marks()) {
            statement.writes().forEach(table -> noteOnce(new Marked(table)));
        }
        if (named.isEmpty() && !statement.probe() && purpose.looks()) {
            Stream.concat(statement.reads().stream(), statement.writes().stream())
                    .distinct()
                    .forEach(table -> polls.note(new Polled(table, purpose.timed())));
        }
    }

    void committed(Statement statement, List<String> named) {
        named.forEach(message -> statement.writes().forEach(table -> noteOnce(new Stored(message, table))));
    }

    private void noteOnce(Event event) {
        if (noted.add(event)) {
            journal.add(event);
        }
    }
}
