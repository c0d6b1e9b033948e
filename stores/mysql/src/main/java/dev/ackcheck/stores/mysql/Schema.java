package dev.ackcheck.stores.mysql;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Applies a schema as the mysql client would, but in the trial's database whichever it names. */
record Schema(String text) {
    private static final Pattern DELIMITER = Pattern.compile("(?i)\\s*delimiter\\s+(\\S+)\\s*");
    private static final Pattern COMMENT = Pattern.compile("\\s*(--.*|#.*)?");
    private static final Pattern OTHER_DATABASE =
            Pattern.compile("(?i)^\\s*(use|(create|drop)\\s+(database|schema))\\b[^;]*(;|$)");

    void apply(Account owner) {
        List<String> lines = text.replaceFirst("^\\x{FEFF}", "").lines().toList();
        StringBuilder pending = new StringBuilder();
        String delimiter = ";";
        int start = 0;
        try (Connection connection = owner.connect(true);
                java.sql.Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            for (int index = 0; index < lines.size(); index++) {
                String line = lines.get(index).stripTrailing();
                Matcher changed = DELIMITER.matcher(line);
                if (pending.isEmpty() && changed.matches()) {
                    delimiter = changed.group(1);
                } else if (!pending.isEmpty() || !COMMENT.matcher(line).matches()) {
                    start = pending.isEmpty() ? index : start;
                    boolean ends =
                            line.endsWith(delimiter) && !COMMENT.matcher(line).matches();
                    pending.append(line, 0, line.length() - (ends ? delimiter.length() : 0))
                            .append('\n');
                    if (ends) {
                        run(statement, pending);
                    }
                }
            }
            run(statement, pending);
        } catch (SQLException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "mysql.schema, line " + (start + 1) + ": "
                            + Account.failure(e).getMessage() + ". Correct the schema.");
        }
    }

    private static void run(java.sql.Statement statement, StringBuilder pending) throws SQLException {
        String sql = pending.toString();
        while (OTHER_DATABASE.matcher(sql).find()) {
            sql = OTHER_DATABASE.matcher(sql).replaceFirst("");
        }
        pending.setLength(0);
        if (!sql.isBlank()) {
            statement.execute(sql);
        }
    }
}
