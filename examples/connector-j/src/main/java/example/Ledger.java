package example;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;

/** Books each order once, by an inbox. */
public final class Ledger {
    public void broken(String order) throws SQLException {
        try (Connection database = DriverManager.getConnection(System.getenv("JDBC_URL"))) {
            // BUG: the inbox row commits by itself, so after a crash the order looks booked.
            book(database, order);
        }
    }

    public void fixed(String order) throws SQLException {
        try (Connection database = DriverManager.getConnection(System.getenv("JDBC_URL"))) {
            // FIX: both rows commit together.
            database.setAutoCommit(false);
            book(database, order);
            database.commit();
        }
    }

    private static void book(Connection database, String order) throws SQLException {
        if (run(database, "insert ignore into inbox values (?)", order) > 0) {
            run(database, "insert into ledger (order_id) values (?)", order);
        }
    }

    private static int run(Connection database, String sql, String order) throws SQLException {
        try (PreparedStatement statement = database.prepareStatement(sql)) {
            statement.setString(1, order);
            return statement.executeUpdate();
        }
    }
}
