package dev.ackcheck.trial.stores;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.stores.spi.StoreServer;
import java.util.Map;

/**
 * What a run lends to one trial.
 *
 * @param stores those that the target asks for, by type
 */
public record Servers(Broker broker, Map<String, StoreServer> stores, Programs programs) {
    public boolean alive() {
        return broker.alive() && stores.values().stream().allMatch(StoreServer::alive);
    }
}
