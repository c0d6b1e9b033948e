package dev.ackcheck.trial.stores;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Marked;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.stores.spi.Statement;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.Recurring;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Notes where a target keeps its messages, and where it looks for work. */
final class SqlHabits {
    private static final Pattern READS = Pattern.compile("(?i)\\b(select|returning)\\b");
    private static final Pattern MARKS = Pattern.compile("(?i)(?<!\\bfor |\\bkey |\\bdo )\\b(update|delete)\\b");
    private static final Pattern UPDATES = Pattern.compile("(?i)\\bupdate\\b");
    private static final Pattern WHERE = Pattern.compile("(?i)\\bwhere\\b");
    // Any upper bound may be a time that is passed as a parameter.
    private static final Pattern AGE = Pattern.compile("(?i)<(?![>@])|now\\(\\)|timestamp|localtime|\\binterval\\b");
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:");

    private final Journal journal;
    private final Recurring polls;
    private final Set<Event> noted = ConcurrentHashMap.newKeySet();

    SqlHabits(Journal journal) {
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
        String sql = statement.sql();
        if (MARKS.matcher(sql).find()) {
            statement.writes().forEach(table -> noteOnce(new Marked(table)));
        }
        boolean timed = timed(statement);
        if (named.isEmpty()
                && !statement.probe()
                && (READS.matcher(sql).find() || (timed && UPDATES.matcher(sql).find()))) {
            Stream.concat(statement.reads().stream(), statement.writes().stream())
                    .distinct()
                    .forEach(table -> polls.note(new Polled(table, timed)));
        }
    }

    private static boolean timed(Statement statement) {
        Matcher where = WHERE.matcher(statement.sql());
        return where.find()
                && (AGE.matcher(statement.sql()).find(where.end())
                        || (READS.matcher(statement.sql()).find()
                                && statement.parameters().stream()
                                        .anyMatch(value -> TIME.matcher(value).lookingAt())));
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
