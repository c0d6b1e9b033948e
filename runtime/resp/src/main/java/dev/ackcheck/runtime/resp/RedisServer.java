package dev.ackcheck.runtime.resp;

import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Server;
import io.lettuce.core.ClientOptions;
import io.lettuce.core.RedisClient;
import io.lettuce.core.RedisURI;
import io.lettuce.core.protocol.CommandType;
import io.lettuce.core.protocol.ProtocolVersion;
import io.lettuce.core.resource.ClientResources;
import io.netty.resolver.DefaultAddressResolverGroup;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** A launched Redis or Valkey, and the way to it that goes around the tap. */
public final class RedisServer implements AutoCloseable {
    private final Server server;
    private final int port;
    private final boolean ownPersistence;
    private final ClientResources resources;
    private final RedisClient client;
    private Set<String> writes = Set.of();

    /** Returns without waiting for it to serve. */
    public RedisServer(RedisRecipe recipe, Provider provider) {
        server = provider.start(recipe);
        port = recipe.port();
        ownPersistence = recipe.settings().config().containsKey("save");
        // Lettuce's own resolver would open a UDP socket on every address, for each of its threads.
        resources = ClientResources.builder()
                .addressResolverGroup(DefaultAddressResolverGroup.INSTANCE)
                .build();
        client = RedisClient.create(
                resources,
                RedisURI.Builder.redis("127.0.0.1", port)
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
            resources.shutdown(0, 2, TimeUnit.SECONDS).awaitUninterruptibly();
        }
    }
}
