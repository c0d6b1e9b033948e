package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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

    @Override
    public Signs signs() {
        return new Signs(
                "kafka",
                "",
                9092,
                "kafka|bootstrap.servers|sarama",
                "",
                List.of("KAFKA_BROKERS", "KAFKA_BOOTSTRAP_SERVERS", "SPRING_KAFKA_BOOTSTRAP_SERVERS"),
                "kafka|kafka-native|cp-kafka|cp-server");
    }

    @Override
    public Set<String> messageKeys() {
        return Set.of("headers", "key-type", "body-type");
    }

    @Override
    public List<String> placeholders() {
        return List.of("broker.user", "broker.password");
    }

    /** An address for one kind of client outranks the common one, and could be a real cluster's. */
    @Override
    public Map<String, String> frameworkVariables() {
        return Stream.of(
                        "SPRING_KAFKA",
                        "SPRING_KAFKA_CONSUMER",
                        "SPRING_KAFKA_PRODUCER",
                        "SPRING_KAFKA_STREAMS",
                        "KAFKA",
                        "MP_MESSAGING_CONNECTOR_SMALLRYE_KAFKA")
                .collect(Collectors.toMap(prefix -> prefix + "_BOOTSTRAP_SERVERS", prefix -> "${broker.address}"));
    }

    @Override
    public boolean injectsErrors() {
        return true;
    }
}
