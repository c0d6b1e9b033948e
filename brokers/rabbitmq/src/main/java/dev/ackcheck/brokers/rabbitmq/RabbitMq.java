package dev.ackcheck.brokers.rabbitmq;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The {@code rabbitmq} broker type. */
public final class RabbitMq implements BrokerType {
    private static final String LIMIT =
            "A classic queue requeues without limit. A quorum queue gives up after 20 redeliveries by default.";
    private static final DeliveryRules BOUNDED_QUORUM = new DeliveryRules(
            "4.0",
            "A delivery that is unacked for consumer_timeout (30 min) closes its channel, which requeues all that the channel holds.",
            LIMIT,
            "Every return counts: basic.nack, basic.reject, or a closed channel.",
            "RabbitMQ guides: Consumers, Quorum Queues");
    static final DeliveryRules TIMEOUT_ON_QUORUM_ONLY = new DeliveryRules(
            "4.3",
            "A quorum queue takes back a delivery that is unacked for consumer_timeout (30 min), and by default cancels its consumer. A classic queue has no such timeout.",
            LIMIT,
            "basic.reject and a lost connection count; basic.nack and a consumer timeout do not.",
            "RabbitMQ 4.3.0 release notes; guide: Quorum Queues");

    @Override
    public String name() {
        return "rabbitmq";
    }

    @Override
    public boolean queueEndsFailures() {
        return true;
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("type", "arguments", "bindings");
    }

    @Override
    public RabbitRecipe recipe(ServerSettings settings) {
        return new RabbitRecipe(settings, FreePorts.next(), FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        RabbitRecipe recipe = recipe(settings);
        return Broker.onceServing(new RabbitBroker(provider.start(recipe), recipe));
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(BOUNDED_QUORUM, TIMEOUT_ON_QUORUM_ONLY);
    }

    @Override
    public Signs signs() {
        return new Signs(
                "rabbitmq",
                "amqp://",
                5672,
                "amqp|rabbit|(?<![a-z])(pika|rmq)(?![a-z])",
                "",
                List.of("AMQP_URL", "RABBITMQ_URL", "SPRING_RABBITMQ_ADDRESSES"),
                "rabbitmq");
    }

    @Override
    public Map<String, String> frameworkVariables() {
        return Map.of(
                "SPRING_RABBITMQ_ADDRESSES",
                "${broker.url}",
                "RABBITMQ_HOST",
                "${broker.host}",
                "RABBITMQ_PORT",
                "${broker.port}",
                "RABBITMQ_URI",
                "${broker.url}");
    }
}
