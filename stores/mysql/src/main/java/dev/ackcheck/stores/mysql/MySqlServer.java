package dev.ackcheck.stores.mysql;

import dev.ackcheck.runtime.os.FreePorts;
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
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A running server. Each trial's user can reach its own database alone, so that a fixed name cannot join two trials. */
final class MySqlServer implements StoreServer.OfDatabases {
    private final Server server;
    private final Account owner;
    private final AtomicInteger databases = new AtomicInteger();

    private MySqlServer(Server server, Account owner) {
        this.server = server;
        this.owner = owner;
    }

    static MySqlServer start(ServerSettings settings, Provider provider) {
        Account owner = Account.fresh(FreePorts.next(), "ackcheck", "");
        return OwnKeys.serving(MySql.NAME, () -> provider.start(new MySqlRecipe(settings, owner)), server -> {
            // The parser takes a while to load, and would keep a tap's thread meanwhile.
            Sql.split("select a from b");
            server.awaitServing("MySQL", () -> !owner.run("select 1", Map.of()).isEmpty());
            return new MySqlServer(server, owner);
        });
    }

    @Override
    public boolean alive() {
        return server.alive();
    }

    @Override
    public Database open(Store.Plan plan, Wire wire, SqlWire sql) {
        String name = "trial" + databases.incrementAndGet();
        Account trial = Account.fresh(owner.port(), name, name);
        owner.script("create database %1$s; create user %1$s identified by '%2$s'; grant all on %1$s.* to %1$s"
                .formatted(name, trial.password()));
        try {
            if (plan.schema() != null) {
                new Schema(plan.schema()).apply(owner.in(name));
            }
            // One full login fills the server's cache, so that later ones need neither TLS nor its public key.
            trial.run("select 1", Map.of());
            return new MySqlDatabase(owner, trial, plan.listen(), wire, sql);
        } catch (Obstacle e) {
            throw OwnKeys.in(e, MySql.NAME);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
