package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.check.Mechanism;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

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

    /** False where Ackcheck is the sender. Then there is no recipe, and nothing to publish to. */
    default boolean hasServer() {
        return true;
    }

    /** Whether a {@code java.handler} can be fed from it. */
    default boolean hasJavaClient() {
        return true;
    }

    /** Which of headers, fields, name, options, key-type and body-type its messages have. */
    default Set<String> messageKeys() {
        return Set.of("headers");
    }

    /** The names of those that only its sessions fill. */
    default List<String> placeholders() {
        return List.of();
    }

    Signs signs();

    /** The standard properties of Spring Boot, Quarkus and Micronaut that lead to it, as variables with placeholders. */
    default Map<String, String> frameworkVariables() {
        return Map.of();
    }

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

    /**
     * Explains a finding, from the {@code advice.yaml} beside this class and the advice that all brokers share.
     *
     * @param client as it named itself to the tap, or empty
     */
    default Advice advice(Oracle oracle, String version, String client, @Nullable Mechanism mechanism) {
        Advice advice = AdviceFiles.of(getClass()).choose(oracle, client, mechanism);
        return deliveryRules().isEmpty() ? advice : advice.quoting(rulesAt(version));
    }

    /** Whether its tap obeys a {@code Refusal}. */
    default boolean injectsErrors() {
        return false;
    }

    /** Whether a queue's own settings can limit a message's deliveries, and keep it once it has failed. */
    default boolean queueEndsFailures() {
        return false;
    }
}
