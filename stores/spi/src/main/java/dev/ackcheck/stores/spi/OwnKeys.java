package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Server;
import java.util.function.Function;
import java.util.function.Supplier;

/** Providers and taps word their advice for the broker's section of a target file. This rewords it for a store's. */
public final class OwnKeys {
    private OwnKeys() {}

    public static Obstacle in(Obstacle obstacle, String store) {
        return new Obstacle(
                obstacle.reason(),
                String.valueOf(obstacle.getMessage())
                        .replaceAll("\\bbroker\\.(config|version|image|listen)", store + ".$1"));
    }

    /** Launches a store's server, and closes one that does not come to serve. */
    public static <T> T serving(String store, Supplier<Server> launch, Function<Server, T> awaited) {
        try {
            Server server = launch.get();
            try {
                return awaited.apply(server);
            } catch (RuntimeException e) {
                server.close();
                throw e;
            }
        } catch (Obstacle e) {
            throw in(e, store);
        }
    }
}
