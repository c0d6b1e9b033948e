package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** One trial's database, and the tap in front of it. */
public final class Database implements AutoCloseable {
    /** The server asks for none, but some clients insist on having one. */
    private static final String PASSWORD = "ackcheck";

    private static final String TIME_LIMIT = "-c statement_timeout=10s";

    /**
     * What a trial starts with.
     *
     * @param schema SQL text
     * @param listen a port that the target has fixed in its code
     */
    public record Plan(@Nullable String schema, @Nullable Integer listen) {}

    private final Endpoint server;
    private final String name;
    private final Backends backends;
    private final Tap tap;
    private @Nullable Connection reader;

    Database(Endpoint server, String name, @Nullable Integer listen, Wire wire, SqlWire sql) {
        this.server = server;
        this.name = name;
        Backends processes = new Backends(server, name);
        backends = processes;
        tap = new Tap(
                FreePorts.next(),
                listen,
                server.port(),
                wire,
                link -> new PostgresConversation(link, wire, sql, processes));
    }

    /** For a program of Ackcheck's own, which goes past the tap. */
    public int serverPort() {
        return server.port();
    }

    public Map<String, String> placeholders() {
        String address = Endpoint.HOST + ":" + tap.port() + "/" + name;
        return Map.of(
                "postgres.url",
                "postgresql://" + Endpoint.USER + ":" + PASSWORD + "@" + address + "?sslmode=disable",
                "postgres.jdbc-url",
                "jdbc:postgresql://" + address + "?user=" + Endpoint.USER + "&password=" + PASSWORD,
                "postgres.host",
                Endpoint.HOST,
                "postgres.port",
                Integer.toString(tap.port()),
                "postgres.user",
                Endpoint.USER,
                "postgres.password",
                PASSWORD,
                "postgres.database",
                name);
    }

    /**
     * Reads committed state with one statement, past the tap. Each {@code :name} is bound with no type.
     *
     * @throws QueryFailure also if it tries to write
     */
    public synchronized List<List<@Nullable String>> query(String sql, Map<String, String> named) {
        try {
            // A first statement could end the read-only transaction for a second.
            if (Sql.split(sql).size() != 1) {
                throw new SQLException("a query must be exactly one statement", "42601");
            }
            Connection connection = reader();
            try {
                return NamedQuery.of(sql, named).run(connection);
            } finally {
                if (!connection.isClosed()) {
                    connection.rollback();
                }
            }
        } catch (SQLException e) {
            throw new QueryFailure(e);
        }
    }

    /** Like {@link #query}, but it may write, and commits. */
    public void execute(String sql, Map<String, String> named) {
        try (Connection connection = connect()) {
            NamedQuery.of(sql, named).run(connection);
        } catch (SQLException e) {
            throw new QueryFailure(e);
        }
    }

    public boolean lockAwaited() {
        return !server.administer("select pid from pg_stat_activity where datname = '%s' and wait_event_type = 'Lock'"
                        .formatted(name))
                .isEmpty();
    }

    /** Waits until a dead instance can change nothing more, and each of its transactions has been reported. */
    public void disconnect(int instance) {
        tap.disconnect(instance);
        // The tap's thread may still be reporting the last link's end.
        tap.call(() -> instance);
        backends.end(instance);
    }

    @Override
    public synchronized void close() {
        if (backends.dropped()) {
            return;
        }
        backends.markDropped();
        tap.close();
        try {
            if (reader != null) {
                reader.close();
            }
        } catch (SQLException e) {
            throw new QueryFailure(e);
        }
        drop(server, name);
    }

    static void drop(Endpoint server, String name) {
        try {
            server.administer("drop database " + name + " with (force)");
        } catch (QueryFailure e) {
            // No name is used twice, so what is left harms no later trial, and goes with the server's folder.
        }
    }

    private Connection reader() throws SQLException {
        if (reader == null || reader.isClosed()) {
            reader = connect();
            reader.setAutoCommit(false);
            reader.setReadOnly(true);
        }
        return reader;
    }

    private Connection connect() throws SQLException {
        PGSimpleDataSource source = server.source(name);
        source.setOptions(TIME_LIMIT);
        return source.getConnection();
    }
}
