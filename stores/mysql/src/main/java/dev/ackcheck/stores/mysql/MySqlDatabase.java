package dev.ackcheck.stores.mysql;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Backends;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.QueryFailure;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.sql.CountCap;
import dev.ackcheck.stores.sql.NamedQuery;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Types;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One trial's database, and the tap in front of it. */
final class MySqlDatabase implements Database {
    private static final String UNIQUE_KEYS = """
            select lower(group_concat(column_name order by seq_in_index)) from information_schema.statistics
            where table_schema = database() and lower(table_name) = :table and non_unique = 0 group by index_name
            """;
    private static final String COLUMNS = """
            select table_name, column_name, column_type from information_schema.columns
            where table_schema = database() and lower(table_name) = lower(:table) order by ordinal_position
            """;
    private static final Pattern WAITING_THREAD = Pattern.compile("LOCK WAIT[^\\n]*\\n\\w+ thread id (\\d+)");

    private final Account owner;
    private final Account trial;
    private final Backends backends = new Backends(this::terminate);
    private final Tap tap;
    private @Nullable Connection reader;

    MySqlDatabase(Account owner, Account trial, @Nullable Integer listen, Wire wire, SqlWire sql) {
        this.owner = owner;
        this.trial = trial;
        tap = new Tap(
                FreePorts.next(),
                listen,
                owner.port(),
                wire,
                link -> new MySqlConversation(link, wire, sql, trial, backends));
    }

    @Override
    public int serverPort() {
        return owner.port();
    }

    @Override
    public Map<String, String> placeholders() {
        String address = Account.HOST + ":" + tap.port() + "/" + trial.database();
        return Map.of(
                "mysql.url", "mysql://" + trial.user() + ":" + trial.password() + "@" + address,
                // MariaDB's driver takes this scheme only when it is told to.
                "mysql.jdbc-url",
                        "jdbc:mysql://" + address + "?user=" + trial.user() + "&password=" + trial.password()
                                + "&permitMysqlScheme=true",
                "mysql.host", Account.HOST,
                "mysql.port", Integer.toString(tap.port()),
                "mysql.user", trial.user(),
                "mysql.password", trial.password(),
                "mysql.database", trial.database());
    }

    @Override
    public synchronized List<List<@Nullable String>> query(String sql, Map<String, String> named) {
        try {
            if (reader == null || reader.isClosed()) {
                reader = trial.connect(false);
                NamedQuery.of("set session transaction read only, isolation level read committed", Map.of())
                        .run(reader);
                NamedQuery.of("set session lock_wait_timeout = 10", Map.of()).run(reader);
            }
            return NamedQuery.of(sql, named).run(reader, Types.VARCHAR);
        } catch (SQLException e) {
            throw Account.failure(e);
        }
    }

    @Override
    public void execute(String sql, Map<String, String> named) {
        trial.run(sql, named);
    }

    @Override
    public boolean deleteRows(String table, Map<String, String> named) {
        List<List<@Nullable String>> columns = columnsOf(table);
        String own =
                " from " + quoted(columns.isEmpty() ? table : columns.get(0).get(0)) + " where "
                        + columns.stream()
                                .flatMap(column -> Stream.of(":id", ":key").flatMap(value -> tests(column, value)))
                                .reduce("false", (one, other) -> one + " or " + other);
        boolean any = !query("select 1" + own, named).isEmpty();
        execute("delete" + own, named);
        return any;
    }

    @Override
    public Optional<Map<String, String>> effectOn(String table, Map<String, String> named) {
        return columnsOf(table).stream()
                .flatMap(
                        column -> tests(column, ":id").map(test -> " from " + quoted(column.get(0)) + " where " + test))
                .sorted(Comparator.comparing(own -> own.contains("instr(")))
                .filter(own -> !query("select 1" + own, named).isEmpty())
                .findFirst()
                .map(own -> Map.of("sql", "select count(*)" + own));
    }

    private List<List<@Nullable String>> columnsOf(String table) {
        return query(COLUMNS, Map.of("table", table.substring(table.indexOf('.') + 1)));
    }

    /** The ways in which a column may hold a value. A plain comparison would take any text for the number 0. */
    private static Stream<String> tests(List<@Nullable String> column, String value) {
        String name = quoted(column.get(1));
        String type = String.valueOf(column.get(2));
        if (type.equals("binary(16)")) {
            return Stream.of("hex(" + name + ") = upper(replace(" + value + ", '-', ''))");
        }
        String text = type.matches(".*(char|text).*") ? name : "cast(" + name + " as char)";
        return Stream.of(text + " = " + value, "instr(" + text + ", " + value + ") > 0");
    }

    private static String quoted(@Nullable String name) {
        return '`' + String.valueOf(name).replace("`", "``") + '`';
    }

    @Override
    public Optional<String> countCap(String query) {
        return CountCap.of(query.replace("`", ""), table -> query(UNIQUE_KEYS, Map.of("table", table)));
    }

    /** The tables on transactions show nothing new to one who keeps asking, so it reads the engine's own report. */
    @Override
    public boolean lockAwaited() {
        String report = String.valueOf(
                owner.run("show engine innodb status", Map.of()).get(0).get(2));
        return !threads(
                        WAITING_THREAD.matcher(report).results().map(found -> found.group(1)),
                        " or state = 'User lock'")
                .isEmpty();
    }

    private List<List<@Nullable String>> threads(Stream<String> ids, String orElse) {
        return query(
                "select id from information_schema.processlist where id in ("
                        + Stream.concat(Stream.of("0"), ids).collect(joining(",")) + ")" + orElse,
                Map.of());
    }

    private int terminate(List<Integer> ids) {
        List<List<@Nullable String>> alive = threads(ids.stream().map(String::valueOf), "");
        for (List<@Nullable String> thread : alive) {
            try {
                trial.script("kill " + thread.get(0));
            } catch (QueryFailure endedMeanwhile) {
                // The next look will not find it.
            }
        }
        return alive.size();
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
        tap.close();
        try {
            if (reader != null) {
                reader.close();
            }
            owner.script("set lock_wait_timeout = 1; drop user %1$s; drop database %1$s".formatted(trial.database()));
        } catch (SQLException | QueryFailure e) {
            // No name is used twice, so what is left harms no later trial, and goes with the server's folder.
        }
    }
}
