package dev.ackcheck.selfcheck;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** The selfcheck's handlers for an SQL database. */
public final class Ledger {
    private static final String CONSTRAINT_VIOLATED = "23";

    public void broken(String order) throws SQLException {
        insert(order, "ledger");
    }

    public void fixed(String order) throws SQLException {
        try {
            insert(order, "inbox", "ledger");
        } catch (SQLException e) {
            if (!String.valueOf(e.getSQLState()).startsWith(CONSTRAINT_VIOLATED)) {
                throw e;
            }
        }
    }

    private static void insert(String order, String... tables) throws SQLException {
        try (Connection database = DriverManager.getConnection(System.getenv("STORE_URL"))) {
            database.setAutoCommit(false);
            for (String table : tables) {
                try (PreparedStatement insert = database.prepareStatement("insert into " + table + " values (?)")) {
                    insert.setString(1, order);
                    insert.execute();
                }
            }
            database.commit();
        }
    }
}
