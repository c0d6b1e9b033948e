package dev.ackcheck.stores.sql;

import dev.ackcheck.stores.spi.DatabaseType;
import dev.ackcheck.stores.spi.Statement;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Guesses from its words what a statement is for. */
final class SqlPurpose {
    private static final Pattern READS = Pattern.compile("(?i)\\b(select|returning)\\b");
    private static final Pattern MARKS = Pattern.compile("(?i)(?<!\\bfor |\\bkey |\\bdo )\\b(update|delete)\\b");
    private static final Pattern UPDATES = Pattern.compile("(?i)\\bupdate\\b");
    private static final Pattern WHERE = Pattern.compile("(?i)\\bwhere\\b");
    // Any upper bound may be a time that is passed as a parameter.
    private static final Pattern AGE =
            Pattern.compile("(?i)<(?![>@])|now\\(\\d?\\)|timestamp|localtime|\\binterval\\b");
    private static final Pattern TIME = Pattern.compile("\\d{4}-\\d\\d-\\d\\d[T ]\\d\\d:");

    private SqlPurpose() {}

    static DatabaseType.Purpose of(Statement statement) {
        String sql = statement.sql();
        boolean reads = READS.matcher(sql).find();
        Matcher where = WHERE.matcher(sql);
        boolean timed = where.find()
                && (AGE.matcher(sql).find(where.end())
                        || (reads
                                && statement.parameters().stream()
                                        .anyMatch(value -> TIME.matcher(value).lookingAt())));
        return new DatabaseType.Purpose(
                reads || (timed && UPDATES.matcher(sql).find()),
                MARKS.matcher(sql).find(),
                timed);
    }
}
