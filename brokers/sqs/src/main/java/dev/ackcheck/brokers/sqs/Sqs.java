package dev.ackcheck.brokers.sqs;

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

/** The {@code sqs} broker type. */
public final class Sqs implements BrokerType {
    private static final String NO_RETENTION = "SQS has no length limit, and ElasticMQ ignores the retention period.";
    private static final String NO_TRANSIENTS =
            "SQS has no transient messages, and a restart of its emulator would say nothing of it.";

    @Override
    public Optional<String> lacks(Oracle oracle) {
        return Optional.ofNullable(Map.of(Oracle.V298, NO_RETENTION, Oracle.DURABILITY, NO_TRANSIENTS)
                .get(oracle));
    }

    @Override
    public String name() {
        return "sqs";
    }

    @Override
    public boolean queueEndsFailures() {
        return true;
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("visibility", "fifo", "max-receives", "dead-letter");
    }

    @Override
    public Optional<String> caveat() {
        return Optional.of("The broker is ElasticMQ, an emulator of SQS, not SQS itself.");
    }

    @Override
    public ElasticMqRecipe recipe(ServerSettings settings) {
        return new ElasticMqRecipe(settings, FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        ElasticMqRecipe recipe = recipe(settings);
        return Broker.onceServing(new SqsBroker(provider.start(recipe), recipe, Loopback.client(recipe.port())));
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "0",
                "A message is visible again after its visibility timeout (30 s), which runs from the receive. ChangeMessageVisibility extends it, up to 12 hours.",
                "SQS delivers a message until it is deleted or expires, unless the queue has a redrive policy with a maxReceiveCount.",
                "Every receive counts.",
                "Amazon SQS Developer Guide: visibility timeout, dead-letter queues"));
    }

    @Override
    public Signs signs() {
        return new Signs(
                "sqs",
                "http://",
                9324,
                "sqs",
                "",
                List.of("AWS_ENDPOINT_URL_SQS", "SPRING_CLOUD_AWS_SQS_ENDPOINT"),
                "elasticmq|elasticmq-native");
    }

    @Override
    public List<String> placeholders() {
        return List.of("queue.url");
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return Map.of(
                "SPRING_CLOUD_AWS_SQS_ENDPOINT", "${broker.url}", "QUARKUS_SQS_ENDPOINT_OVERRIDE", "${broker.url}");
    }
}
