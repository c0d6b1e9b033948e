package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Takes a broker's place for a service that uses none. It starts nothing and holds nothing. */
public final class NoBroker implements BrokerType, Broker.Serverless {
    public static final String NAME = "none";

    @Override
    public String name() {
        return NAME;
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of();
    }

    @Override
    public Recipe recipe(ServerSettings settings) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return oracle.aboutCalls() ? Optional.empty() : Optional.of("The target has no broker.");
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        return this;
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of();
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        return new NoSession();
    }

    @Override
    public Signs signs() {
        return Signs.ofLibrary("");
    }

    @Override
    public boolean hasServer() {
        return false;
    }
}
