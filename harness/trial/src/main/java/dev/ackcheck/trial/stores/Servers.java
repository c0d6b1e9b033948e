package dev.ackcheck.trial.stores;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.runtime.spi.Programs;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.stores.postgres.PostgresServer;
import org.jspecify.annotations.Nullable;

/**
 * What a run lends to one trial.
 *
 * @param postgres null for a target with no database
 * @param provider starts the servers that a trial has to itself
 */
public record Servers(Broker broker, @Nullable PostgresServer postgres, Provider provider, Programs programs) {
    public boolean alive() {
        return broker.alive() && (postgres == null || postgres.alive());
    }
}
