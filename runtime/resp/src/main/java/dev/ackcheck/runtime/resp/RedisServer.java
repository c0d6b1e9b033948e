package dev.ackcheck.runtime.resp;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Server;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolVersion;
import java.time.Duration;
import java.util.Set;

/** A launched Redis or Valkey, and the way to it that goes around the tap. */
public final class RedisServer implements AutoCloseable {
    private final Server server;
    private final int port;
    private final boolean ownPersistence;
    private final RedisClient client;
    private Set<String> writes = Set.of();

    /** Returns without waiting for it to serve. */
    public RedisServer(RedisRecipe recipe, Provider provider) {
        server = provider.start(recipe);
        port = recipe.port();
        ownPersistence = recipe.settings().config().containsKey("save");
        client = RedisClient.create(RedisURI.Builder.redis("127.0.0.1", port)
                .withTimeout(Duration.ofSeconds(30))
                .build());
        client.setOptions(ClientOptions.builder()
                .protocolVersion(ProtocolVersion.RESP2)
                .autoReconnect(false)
                .build());
    }

    public Server process() {
        return server;
    }

    public int port() {
        return port;
    }

    public Connection connect() {
        return new Connection(client, ownPersistence, writes);
    }

    /** Waits after a start or a restart. */
    public void awaitServing() {
        server.awaitServing("Redis", () -> {
            try (Connection redis = connect()) {
                // Unlike INFO, this fails while a snapshot is loading.
                redis.call(CommandType.DBSIZE);
                writes = KnownCommands.writesIn(redis.call(CommandType.COMMAND));
                return true;
            }
        });
    }

    @Override
    public void close() {
        try (server) {
            client.shutdown(Duration.ZERO, Duration.ofSeconds(2));
        }
    }
}
