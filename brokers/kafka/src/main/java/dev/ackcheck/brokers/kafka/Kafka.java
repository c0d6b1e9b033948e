package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The {@code kafka} broker type. */
public final class Kafka implements BrokerType {
    private static final String NO_TRANSIENTS = "Kafka writes every topic to disk, and has no transient messages.";

    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("partitions", "config");
    }

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return Optional.of(NO_TRANSIENTS).filter(reason -> oracle == Oracle.DURABILITY);
    }

    @Override
    public KafkaRecipe recipe(ServerSettings settings) {
        return new KafkaRecipe(settings, FreePorts.next(), FreePorts.next(), FreePorts.next(), FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        KafkaRecipe recipe = recipe(settings);
        return Broker.onceServing(new KafkaBroker(provider.start(recipe), recipe));
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "3.0",
                "A member loses its partitions after session.timeout.ms with no heartbeat (45 s in the Java client), or max.poll.interval.ms between polls (5 min). Under the consumer protocol the server sets the session timeout.",
                "A consumer group has no delivery limit and no dead letters.",
                "Attempts are not counted.",
                "Kafka documentation: consumer configs, broker configs"));
    }
}
