package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Backends;
import dev.ackcheck.stores.spi.Captured;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.sql.CountCap;
import dev.ackcheck.stores.sql.NamedQuery;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.postgresql.ds.PGSimpleDataSource;

/** One trial's database, and the tap in front of it. */
final class PostgresDatabase implements Captured {

    private static final String TIME_LIMIT = "-c statement_timeout=10s";

    private static final String UNIQUE_KEYS = """
            select string_agg(attname, ',' order by place)
            from pg_index, unnest(indkey) with ordinality as part(number, place), pg_attribute
            where indrelid = to_regclass(cast(:table as text)) and indisunique and indisvalid
              and indpred is null and indexprs is null
              and place <= indnkeyatts and attrelid = indrelid and attnum = number
            group by indexrelid order by indexrelid
            """;

    private static final String PLAIN_COLUMN = """
            select quote_ident(attname) from pg_attribute
            where attrelid = to_regclass(cast(:table as text)) and attnum > 0 and not attisdropped and attidentity <> 'a' and attgenerated = ''
            order by attnum limit 1
            """;
    private static final String SPELLING = """
            select cast(cast(pg_class.oid as regclass) as text) from pg_class join pg_namespace on pg_namespace.oid = relnamespace
            where lower(nspname || '.' || relname) = lower(cast(:table as text))
               or lower(relname) = lower(cast(:table as text))
            order by not pg_table_is_visible(pg_class.oid), relname <> lower(relname) limit 1
            """;
    private static final String OWN = " own";
    private static final String NAMED =
            " where strpos(own::text, cast(:id as text)) > 0 or strpos(own::text, cast(:key as text)) > 0";

    private final Endpoint server;
    private final String name;
    private final Backends backends;
    private final Tap tap;
    private final boolean secured;
    private @Nullable Connection reader;

    PostgresDatabase(Endpoint server, String name, @Nullable Integer listen, Wire wire, SqlWire sql) {
        this.server = server;
        this.name = name;
        this.secured = wire.tls().isPresent();
        Backends processes = new Backends(pids -> terminate(server, name, pids));
        backends = processes;
        tap = new Tap(
                FreePorts.next(),
                listen,
                server.port(),
                wire,
                link -> new PostgresConversation(link, wire, sql, processes, name, server.password()));
    }

    @Override
    public int serverPort() {
        return server.port();
    }

    @Override
    public Map<String, String> placeholders() {
        String address = Endpoint.HOST + ":" + tap.port() + "/" + name;
        return Map.of(
                "postgres.url",
                "postgresql://" + Endpoint.USER + ":" + server.password() + "@" + address
                        + (secured ? "?sslmode=require" : "?sslmode=disable"),
                "postgres.jdbc-url",
                "jdbc:postgresql://" + address + "?user=" + Endpoint.USER + "&password=" + server.password(),
                "postgres.host",
                Endpoint.HOST,
                "postgres.port",
                Integer.toString(tap.port()),
                "postgres.user",
                Endpoint.USER,
                "postgres.password",
                server.password(),
                "postgres.database",
                name);
    }

    @Override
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
            throw Failures.of(e);
        }
    }

    @Override
    public void execute(String sql, Map<String, String> named) {
        try (Connection connection = connect()) {
            NamedQuery.of(sql, named).run(connection);
        } catch (SQLException e) {
            throw Failures.of(e);
        }
    }

    @Override
    public boolean deleteRows(String table, Map<String, String> named) {
        String own = " from " + spelled(table) + OWN + NAMED;
        boolean any = !query("select 1" + own, named).isEmpty();
        execute("delete" + own, named);
        return any;
    }

    @Override
    public void updateRows(String table, Map<String, String> named) {
        String spelled = spelled(table);
        String column = requireNonNull(
                query(PLAIN_COLUMN, Map.of("table", spelled)).get(0).get(0));
        execute("update " + spelled + OWN + " set " + column + " = " + column + NAMED, named);
    }

    @Override
    public boolean holds(String table, String text) {
        return !query(
                        "select 1 from " + spelled(table) + OWN
                                + " where strpos(own::text, cast(:text as text)) > 0 limit 1",
                        Map.of("text", text))
                .isEmpty();
    }

    /** A history has a table's name in lower case, and an ORM such as Prisma makes "Order". */
    private String spelled(String table) {
        return query(SPELLING, Map.of("table", table)).stream()
                .map(row -> requireNonNull(row.get(0)))
                .findFirst()
                .orElseGet(() -> '"' + table.replace("\"", "\"\"") + '"');
    }

    @Override
    public Optional<String> countCap(String query) {
        return CountCap.of(query, table -> query(UNIQUE_KEYS, Map.of("table", table)));
    }

    @Override
    public Optional<Map<String, String>> effectOn(String table, Map<String, String> named) {
        return Optional.of(
                Map.of("sql", "select count(*) from " + spelled(table) + " t where strpos(t::text, :id) > 0"));
    }

    @Override
    public boolean lockAwaited() {
        return !server.administer("select pid from pg_stat_activity where datname = '%s' and wait_event_type = 'Lock'"
                        .formatted(name))
                .isEmpty();
    }

    @Override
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
            throw Failures.of(e);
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

    private static int terminate(Endpoint server, String name, List<Integer> pids) {
        return server.administer(
                        "select pg_terminate_backend(pid) from pg_stat_activity where datname = '%s' and pid in (%s)"
                                .formatted(
                                        name, pids.stream().map(String::valueOf).collect(joining(","))))
                .size();
    }
}
