package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.spi.Statement;
import java.util.regex.Pattern;

/** A statement on its way through the server. */
final class Run {
    private static final Pattern CHANGED_ROWS = Pattern.compile("(INSERT \\d+|UPDATE|DELETE|MERGE|COPY) [1-9]\\d*");

    private final Sql sql;
    private Statement statement;
    private boolean changedRows;

    Run(Sql sql, Statement statement) {
        this.sql = sql;
        this.statement = statement;
    }

    Sql sql() {
        return sql;
    }

    Statement statement() {
        return statement;
    }

    boolean is(Sql.Kind kind) {
        return sql.kind() == kind;
    }

    void completed(String commandTag) {
        changedRows = CHANGED_ROWS.matcher(commandTag).matches();
    }

    boolean changedRows() {
        return changedRows;
    }

    void addData(String data) {
        statement = statement.withData(data);
    }
}
