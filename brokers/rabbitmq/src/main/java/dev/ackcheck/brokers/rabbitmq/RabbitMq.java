package dev.ackcheck.brokers.rabbitmq;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.oracles.Oracle;
import java.util.Set;

/** The {@code rabbitmq} broker type. */
public final class RabbitMq implements BrokerType {
    @Override
    public String name() {
        return "rabbitmq";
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
        return RabbitBroker.on(provider.start(recipe), recipe);
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "RabbitMQ forgets a message once it is acked. Auto-ack does that on sending, and a multiple ack for every earlier delivery of the channel.";
            case V292 ->
                "RabbitMQ requeues every unacked message when its connection closes, and does not drop a second publish.";
            case V293 ->
                "A classic queue requeues without limit. A quorum queue gives up after 20 redeliveries by default"
                        + (version.matches("4\\.[012]\\..*") ? "" : ", counting basic.reject but not basic.nack")
                        + ". What is given up or rejected is dropped unless the queue has a dead-letter exchange.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        boolean node = client.contains("amqplib");
        boolean java = client.contains("Java");
        return switch (oracle) {
            case V291 ->
                node
                        ? "Consume with {noAck: false}, await the effect, then call channel.ack(message) without allUpTo."
                        : java
                                ? "Call basicConsume with autoAck false, and basicAck(tag, false) once the effect has returned."
                                : "Turn auto-ack off, and ack each message alone once its effect has returned.";
            case V292 ->
                "Send an idempotency key taken from the message, such as its business id or "
                        + (node ? "message.properties.messageId" : java ? "properties.getMessageId()" : "message-id")
                        + ", or record that id under a unique constraint in the effect's own transaction.";
            case V293 ->
                "Declare a quorum queue with x-dead-letter-exchange, catch every error in the handler, and answer it with "
                        + (node
                                ? "channel.reject(message, retryable)."
                                : java ? "basicReject(tag, retryable)." : "basic.reject for that message alone.");
        };
    }
}
