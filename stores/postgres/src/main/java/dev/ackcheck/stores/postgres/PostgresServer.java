package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.stores.spi.Database;
import dev.ackcheck.stores.spi.OwnKeys;
import dev.ackcheck.stores.spi.SqlWire;
import dev.ackcheck.stores.spi.Store;
import dev.ackcheck.stores.spi.StoreServer;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.postgresql.ds.PGSimpleDataSource;
import org.postgresql.jdbc.PreferQueryMode;

/** A running server. Several trials may each have a database on it at once. */
final class PostgresServer implements StoreServer.OfDatabases {
    private final Server server;
    private final Endpoint endpoint;
    private final String version;
    private final Map<String, String> templateBySchema = new ConcurrentHashMap<>();
    private final AtomicInteger databases = new AtomicInteger();

    private PostgresServer(Server server, Endpoint endpoint) {
        this.server = server;
        this.endpoint = endpoint;
        server.awaitServing("Postgres", () -> !endpoint.administer("select 1").isEmpty());
        version = requireNonNull(endpoint.administer("select split_part(current_setting('server_version'), ' ', 1)")
                .get(0)
                .get(0));
    }

    static PostgresServer start(ServerSettings settings, Provider provider) {
        Endpoint endpoint = Endpoint.fresh();
        return OwnKeys.serving(
                Postgres.NAME,
                () -> provider.start(new PostgresRecipe(settings, endpoint)),
                server -> new PostgresServer(server, endpoint));
    }

    String version() {
        return version;
    }

    @Override
    public boolean alive() {
        return server.alive();
    }

    @Override
    public Database open(Store.Plan plan, Wire wire, SqlWire sql) {
        String schema = plan.schema();
        String name = create(
                "trial", schema == null ? "template0" : templateBySchema.computeIfAbsent(schema, this::template));
        try {
            return new PostgresDatabase(endpoint, name, plan.listen(), wire, sql);
        } catch (Obstacle e) {
            PostgresDatabase.drop(endpoint, name);
            throw OwnKeys.in(e, Postgres.NAME);
        }
    }

    @Override
    public void close() {
        server.close();
    }

    private String template(String schema) {
        String name = create("schema", "template0");
        PGSimpleDataSource source = endpoint.source(name);
        // In this mode the driver leaves the text alone.
        source.setPreferQueryMode(PreferQueryMode.SIMPLE);
        try (Connection connection = source.getConnection()) {
            new Schema(schema).apply(connection);
            return name;
        } catch (SQLException e) {
            throw Failures.of(e);
        } catch (Obstacle e) {
            PostgresDatabase.drop(endpoint, name);
            throw e;
        }
    }

    private String create(String prefix, String template) {
        String name = prefix + "_" + databases.incrementAndGet();
        endpoint.administer("create database " + name + " template " + template);
        return name;
    }
}
