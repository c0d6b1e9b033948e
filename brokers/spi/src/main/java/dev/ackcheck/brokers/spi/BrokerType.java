package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;

/** One kind of broker, found by {@link java.util.ServiceLoader}. */
public interface BrokerType {
    /** The brokers on the class path, by name. */
    static Map<String, BrokerType> installed() {
        Map<String, BrokerType> types = new TreeMap<>();
        ServiceLoader.load(BrokerType.class, BrokerType.class.getClassLoader())
                .forEach(type -> types.put(type.name(), type));
        return types;
    }

    /** Also for the name that results give a service with no broker. */
    static Optional<BrokerType> named(String name, Map<String, BrokerType> installed) {
        return name.equals(NoBroker.NAME) ? Optional.of(new NoBroker()) : Optional.ofNullable(installed.get(name));
    }

    /** The value of {@code broker.type}. */
    String name();

    /** The keys that an entry of {@code broker.topology} may have. */
    Set<String> topologyKeys();

    /** How to run a server, on ports that are free now. */
    Recipe recipe(ServerSettings settings);

    /** A sentence that every result on this broker must carry. */
    default Optional<String> caveat() {
        return Optional.empty();
    }

    /** Why this oracle cannot apply here, if it cannot. */
    default Optional<String> lacks(Oracle oracle) {
        return Optional.empty();
    }

    /** Starts a scratch server and waits until it serves. */
    Broker start(ServerSettings settings, Provider provider);

    /** Oldest first. */
    List<DeliveryRules> deliveryRules();

    default DeliveryRules rulesAt(String version) {
        return deliveryRules().stream()
                .filter(rules -> rules.beganBy(version))
                .reduce(deliveryRules().get(0), (older, newer) -> newer);
    }

    /** The delivery rule that makes this oracle's defect possible. */
    String rule(Oracle oracle, String version);

    /** How to mend this oracle's defect, in the idiom of the client that the tap saw. */
    String fix(Oracle oracle, String client);
}
