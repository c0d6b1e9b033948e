package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.stores.sql.NamedQuery;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** The server's own port, for Ackcheck's connections, which do not go through a tap. */
record Endpoint(int port, String password) {
    static final String HOST = "127.0.0.1";
    static final String USER = "postgres";

    static Endpoint fresh() {
        return new Endpoint(FreePorts.next(), UUID.randomUUID().toString().replace("-", ""));
    }

    PGSimpleDataSource source(String database) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setServerNames(new String[] {HOST});
        source.setPortNumbers(new int[] {port});
        source.setDatabaseName(database);
        source.setUser(USER);
        source.setPassword(password);
        source.setSslMode("disable");
        source.setGssEncMode("disable");
        source.setApplicationName("ackcheck");
        source.setSocketTimeout(120);
        // Values stay in the text that Postgres prints.
        source.setPrepareThreshold(0);
        return source;
    }

    List<List<@Nullable String>> administer(String sql) {
        try (Connection connection = source("postgres").getConnection()) {
            return NamedQuery.of(sql, Map.of()).run(connection);
        } catch (SQLException e) {
            throw Failures.of(e);
        }
    }
}
