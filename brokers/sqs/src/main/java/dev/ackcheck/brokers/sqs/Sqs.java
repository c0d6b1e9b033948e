package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.oracles.Oracle;
import java.util.Optional;
import java.util.Set;

/** The {@code sqs} broker type. */
public final class Sqs implements BrokerType {
    @Override
    public String name() {
        return "sqs";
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
        return SqsBroker.on(provider.start(recipe), recipe);
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "SQS never delivers a deleted message again. One that is not deleted comes back after its visibility timeout.";
            case V292 ->
                "SQS delivers again every message that is not deleted within its visibility timeout. Only a FIFO queue drops a second send, and only with the same deduplication id within 5 minutes.";
            case V293 ->
                "SQS delivers a message until it is deleted or expires, unless the queue has a redrive policy. On a FIFO queue, the rest of its group waits behind it.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        boolean node = client.contains("aws-sdk-js") || client.contains("aws-sdk-nodejs");
        return switch (oracle) {
            case V291 ->
                "Delete each message only once its effect has returned."
                        + (node
                                ? " With sqs-consumer, await the effect in handleMessage before you return the message."
                                : "");
            case V292 ->
                "Send an idempotency key taken from the message's body, such as its business id, or record that id under a unique constraint in the effect's own transaction. A second send has a new MessageId.";
            case V293 ->
                "Give the queue a redrive policy (max-receives and dead-letter in broker.topology), catch errors per message, and delete only the messages that succeeded."
                        + (node
                                ? " With sqs-consumer, throw from handleMessage, or return only those from handleMessageBatch."
                                : "");
        };
    }
}
