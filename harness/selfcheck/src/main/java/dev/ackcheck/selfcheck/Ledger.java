package dev.ackcheck.selfcheck;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** The selfcheck's handlers for Postgres. */
public final class Ledger {
    public void broken(String order) throws SQLException {
        insert("insert into ledger values (?)", order);
    }

    public void fixed(String order) throws SQLException {
        insert(
                "with first as (insert into inbox values (?) on conflict do nothing returning id) insert into ledger select id from first",
                order);
    }

    private static void insert(String sql, String order) throws SQLException {
        try (Connection database = DriverManager.getConnection(System.getenv("STORE_URL"));
                PreparedStatement insert = database.prepareStatement(sql)) {
            insert.setString(1, order);
            insert.execute();
        }
    }
}
