package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.stores.postgres.Statement;
import dev.ackcheck.trial.journal.Journal;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notes where a target keeps its messages, and where it looks for work. */
final class SqlHabits {
    // A plain INSERT or DELETE picks nothing up.
    private static final Pattern LOOKS = Pattern.compile("(?is)\\b(select|update|returning)\\b");
    private static final Pattern TIMED = Pattern.compile(
            "(?is)\\bwhere\\b.*(\\binterval\\b|(_at|_until|time|expir\\w{0,9}|lease)\"?\\s?<|(now\\(\\)|_timestamp)\\s?>)");
    private static final int SQL_LIMIT = 4000;

    private final Journal journal;
    private final Set<Event> noted = ConcurrentHashMap.newKeySet();

    SqlHabits(Journal journal) {
        this.journal = journal;
    }

    void ran(Statement statement, List<String> named) {
        noteOnce(new Queried(statement.instance()));
        String sql = statement.sql().substring(0, Math.min(statement.sql().length(), SQL_LIMIT));
        if (named.isEmpty() && LOOKS.matcher(sql).find()) {
            Stream.concat(statement.reads().stream(), statement.writes().stream())
                    .filter(table -> !table.startsWith("pg_"))
                    .forEach(table ->
                            noteOnce(new Polled(table, TIMED.matcher(sql).find())));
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
