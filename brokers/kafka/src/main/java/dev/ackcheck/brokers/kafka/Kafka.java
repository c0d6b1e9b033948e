package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Advice;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.CallAdvice;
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

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "A committed offset covers every earlier record of its partition, finished or not, and the group resumes after it.";
            case V292 ->
                "A group resumes from its last committed offset, so all that was handled since comes again. A second publish is a new record.";
            case V293 ->
                rulesAt(version).onFailure() + " A record blocks its partition until the consumer moves past it.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "A producer buffers what it is sent. A record is stored only once its send has been acknowledged, which with acks=0 it never is.";
            case V294 -> "A partition keeps its order, but a thread pool or a retry topic does not.";
            case V295 ->
                "A partition's next owner starts at the committed offset, whatever its last owner had finished or still has in hand.";
            case V298 -> "Retention deletes whole segments by age or size, whether or not a group has read them.";
            case V299 -> "A consumer is sent as much as it polls for. Only it can slow that down.";
            case DEAD_LETTER ->
                "Kafka has no dead letters of its own. Spring's have the exception in kafka_dlt-exception-* headers, and no attempt count unless one is added.";
            case DURABILITY -> NO_TRANSIENTS;
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME ->
                "A group keeps its offsets through a restart, but each member must connect, find its coordinator and fetch again by itself.";
            case SHUTDOWN ->
                "The next owner of a partition starts at the committed offset, whatever the last one had finished.";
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
            case V296 ->
                (node
                                ? "Call the heartbeat() that eachMessage and eachBatch are given, on a timer, for as long as the work runs."
                                : java
                                        ? "Keep max.poll.records times the slowest record under max.poll.interval.ms, or pause() the partitions and go on polling while the work runs."
                                        : "Go on polling while the work runs, or raise the poll interval above the slowest batch.")
                        + Advice.SLOW_WORK;
            case V297 ->
                (node
                                ? "Await producer.send, with acks left at -1, before you report success."
                                : java
                                        ? "Set acks=all, and wait for the Future of send() before you report success."
                                        : "Set acks=all, and wait for the delivery report before you report success.")
                        + Advice.UNKNOWN_OUTCOME;
            case V294 ->
                "Handle the records of one key one after another, and retry a failed one in place." + Advice.ORDER;
            case V295 ->
                (java
                                ? "In onPartitionsRevoked, wait for the work in hand, and then commit only what is finished. Do the same before close()."
                                : "Commit each offset as its work finishes, and wait for the work in hand before a partition is given up.")
                        + Advice.HAND_OVER;
            case V298 ->
                "Raise retention.ms and retention.bytes past the longest outage of the consumer, and alert on its lag.";
            case V299 ->
                (node
                        ? "Await the work in eachMessage or eachBatch, or call consumer.pause() while a bounded pool is full."
                        : "Finish each poll before the next, or pause() the partitions while a bounded pool is full.");
            case DEAD_LETTER ->
                "With Spring, call setDeliveryAttemptHeader(true) on the container's properties." + Advice.LETTER;
            case DURABILITY -> NO_TRANSIENTS;
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME ->
                (node
                                ? "KafkaJS does not restart after every crash: on consumer.events.CRASH with restart false, connect and run again."
                                : "Keep the poll loop running through errors.")
                        + Advice.OR_EXIT;
            case SHUTDOWN ->
                node
                        ? "On SIGTERM, await consumer.disconnect() before you exit; it waits for the handler, and with autoCommit it commits. commitOffsets does nothing once a disconnect has begun."
                        : java
                                ? "In a shutdown hook, call wakeup() and join the poll thread, which finishes its records, commits only those, and calls close()."
                                : "On SIGTERM, stop polling, finish the records in hand, commit only those, and close the consumer.";
        };
    }
}
