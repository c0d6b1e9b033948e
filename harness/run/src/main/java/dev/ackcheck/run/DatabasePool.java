package dev.ackcheck.run;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.stores.postgres.PostgresServer;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/** Starts a Postgres when a trial first needs one. All trials with the same settings share it. */
final class DatabasePool implements AutoCloseable {
    private final Map<ServerSettings, PostgresServer> servers = new HashMap<>();
    private final Consumer<String> progress;
    private final TimeSheet sheet;

    DatabasePool(Consumer<String> progress, TimeSheet sheet) {
        this.sheet = sheet;
        this.progress = progress;
    }

    synchronized PostgresServer serverFor(ServerSettings settings, Provider provider) {
        PostgresServer server = servers.get(settings);
        if (server == null || !server.alive()) {
            if (server != null) {
                server.close();
            }
            progress.accept("starting postgres (" + provider.name() + " provider)");
            server = sheet.timed("servers", "postgres", () -> PostgresServer.start(settings, provider));
            servers.put(settings, server);
        }
        return server;
    }

    @Override
    public synchronized void close() {
        servers.values().forEach(PostgresServer::close);
    }
}
