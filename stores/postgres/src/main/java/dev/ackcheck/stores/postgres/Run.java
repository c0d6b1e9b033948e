package dev.ackcheck.stores.postgres;

/** A statement on its way through the server. */
final class Run {
    private final Sql sql;
    private Statement statement;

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

    void addData(String data) {
        statement = statement.withData(data);
    }
}
