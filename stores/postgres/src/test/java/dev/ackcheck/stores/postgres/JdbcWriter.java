package dev.ackcheck.stores.postgres;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.concurrent.CompletableFuture;

record JdbcWriter(Connection connection, boolean explicit) implements Writer {
    @Override
    public CompletableFuture<String> write(String id) {
        return PostgresFixture.inBackground(() -> {
            connection.setAutoCommit(!explicit);
            try {
                PostgresFixture.run(connection, "insert into ledger values (?)", id);
            } catch (SQLException e) {
                if (explicit) {
                    connection.rollback();
                }
                throw e;
            }
            if (explicit) {
                connection.commit();
            }
        });
    }

    @Override
    public void close() throws SQLException {
        connection.abort(Runnable::run);
    }
}
