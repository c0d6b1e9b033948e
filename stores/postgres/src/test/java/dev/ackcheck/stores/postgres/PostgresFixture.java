package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.Store;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;

/** One server for each provider, which ends with the JVM, and a new database for each test. */
@Timeout(120)
abstract class PostgresFixture {
    static final String SCHEMA = """
            create table ledger (id text primary key);
            create table late (id text unique deferrable initially deferred);
            create table typed (id uuid, seq int, doc jsonb);
            """;
    private static final Map<String, PostgresServer> SERVERS = new ConcurrentHashMap<>();

    final RecordingWire wire = new RecordingWire();
    final RecordingSqlWire sql = new RecordingSqlWire();
    private final String providerName;
    private final Deque<AutoCloseable> cleanUp = new ArrayDeque<>();
    private @Nullable Database database;

    PostgresFixture(String providerName) {
        this.providerName = providerName;
    }

    @BeforeEach
    void openDatabase() {
        database = open(SCHEMA);
        wire.nextInstance();
    }

    @AfterEach
    void closeAll() throws Exception {
        List<Spoiled> spoiled = wire.events(Spoiled.class);
        while (!cleanUp.isEmpty()) {
            cleanUp.pop().close();
        }
        assertThat(spoiled).isEmpty();
    }

    Provider provider() {
        try {
            return Providers.choose(providerName, step -> {});
        } catch (Obstacle noEngine) {
            return Assumptions.abort(noEngine.getMessage());
        }
    }

    PostgresServer server() {
        return SERVERS.computeIfAbsent(providerName, name -> PostgresServer.start(ServerSettings.DEFAULTS, provider()));
    }

    Database open(String schema) {
        return closing(server().open(new Store.Plan(schema, null), wire, sql));
    }

    <T extends AutoCloseable> T closing(T resource) {
        cleanUp.push(resource);
        return resource;
    }

    Database database() {
        return requireNonNull(database);
    }

    String placeholder(String name) {
        return database().placeholders().get("postgres." + name);
    }

    Connection connect(String options) throws SQLException {
        return closing(DriverManager.getConnection(placeholder("jdbc-url") + options));
    }

    List<String> column(String query) {
        return database().query(query, Map.of()).stream().map(row -> row.get(0)).toList();
    }

    List<String> ledger() {
        return column("select id from ledger order by id");
    }

    static void run(Connection connection, String text, Object... parameters) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(text)) {
            for (int index = 0; index < parameters.length; index++) {
                statement.setObject(index + 1, parameters[index]);
            }
            statement.execute();
        }
    }

    /** Gives "ok", or the SQLSTATE. */
    static CompletableFuture<String> inBackground(Work work) {
        return CompletableFuture.supplyAsync(
                () -> {
                    try {
                        work.run();
                        return "ok";
                    } catch (SQLException e) {
                        return e.getSQLState();
                    }
                },
                task -> new Thread(task).start());
    }

    interface Work {
        void run() throws SQLException;
    }
}
