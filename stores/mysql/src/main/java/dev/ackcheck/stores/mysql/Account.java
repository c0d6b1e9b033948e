package dev.ackcheck.stores.mysql;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.sql.NamedQuery;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.mariadb.jdbc.Driver;

/** A login at the server's own port, for Ackcheck's connections, which do not go through a tap. */
record Account(int port, String user, String password, String database) {
    static final String HOST = "127.0.0.1";

    static Account fresh(int port, String user, String database) {
        return new Account(port, user, UUID.randomUUID().toString().replace("-", ""), database);
    }

    Account in(String other) {
        return new Account(port, user, password, other);
    }

    Connection connect(boolean severalStatements) throws SQLException {
        Properties settings = new Properties();
        settings.putAll(Map.of(
                "user",
                user,
                "password",
                password,
                "allowPublicKeyRetrieval",
                "true",
                "allowLocalInfile",
                "false",
                "allowMultiQueries",
                Boolean.toString(severalStatements),
                "socketTimeout",
                "120000"));
        return requireNonNull(new Driver().connect("jdbc:mariadb://" + HOST + ":" + port + "/" + database, settings));
    }

    List<List<@Nullable String>> run(String sql, Map<String, String> named) {
        try (Connection connection = connect(false)) {
            return NamedQuery.of(sql, named).run(connection, Types.VARCHAR);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    /** For text of Ackcheck's own, or a schema. */
    void script(String sql) {
        try (Connection connection = connect(true);
                java.sql.Statement statement = connection.createStatement()) {
            statement.setEscapeProcessing(false);
            statement.execute(sql);
        } catch (SQLException e) {
            throw failure(e);
        }
    }

    static QueryFailure failure(SQLException cause) {
        return new QueryFailure(String.valueOf(cause.getMessage()).replaceFirst("^\\(conn=\\d+\\) ", ""), false, cause);
    }
}
