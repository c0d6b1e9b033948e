package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.oracles.Oracle;
import java.util.Set;

/** The {@code kafka} broker type. */
public final class Kafka implements BrokerType {
    @Override
    public String name() {
        return "kafka";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("partitions");
    }

    @Override
    public KafkaRecipe recipe(ServerSettings settings) {
        return new KafkaRecipe(settings, FreePorts.next(), FreePorts.next(), FreePorts.next(), FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        KafkaRecipe recipe = recipe(settings);
        return KafkaBroker.on(provider.start(recipe), recipe);
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "A committed offset covers every earlier record of its partition, finished or not, and the group resumes after it.";
            case V292 ->
                "A group resumes from its last committed offset, so all that was handled since comes again. A second publish is a new record.";
            case V293 ->
                "Kafka has no delivery limit and no dead letters for a consumer group: a record blocks its partition until the consumer moves past it.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        boolean node = client.contains("kafkajs");
        boolean java = client.contains("java");
        return switch (oracle) {
            case V291 ->
                node
                        ? "Await the effect inside eachMessage; in eachBatch, call resolveOffset only after it."
                        : java
                                ? "Finish every polled record before commitSync() or, with auto-commit, before the next poll(). Or pass commitSync the offsets that are done."
                                : "Commit an offset only once every record before it is finished.";
            case V292 ->
                "Send an idempotency key taken from the "
                        + (node ? "message" : "record")
                        + ", such as its business id, or store that id under a unique constraint in the effect's own transaction.";
            case V293 ->
                node
                        ? "Catch errors in eachMessage, retry a few times, then producer.send the message to a dead-letter topic and return."
                        : java
                                ? "Catch errors per record, in deserializing too, retry a few times, then send it to a dead-letter topic. With Spring:"
                                        + " ErrorHandlingDeserializer, and a DefaultErrorHandler with a DeadLetterPublishingRecoverer."
                                : "Catch errors per record, retry a few times, then publish it to a dead-letter topic and commit.";
        };
    }
}
