package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Obstacle;

/** Providers and taps word their advice for the broker's section of a target file. This rewords it for a store's. */
public final class OwnKeys {
    private OwnKeys() {}

    public static Obstacle in(Obstacle obstacle, String store) {
        return new Obstacle(
                obstacle.reason(),
                String.valueOf(obstacle.getMessage())
                        .replaceAll("\\bbroker\\.(config|version|image|listen)", store + ".$1"));
    }
}
