package dev.ackcheck.brokers.sqs;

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
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "SQS never delivers a deleted message again. One that is not deleted comes back after its visibility timeout.";
            case V292 ->
                "SQS delivers again every message that is not deleted within its visibility timeout. Only a FIFO queue drops a second send, and only with the same deduplication id within 5 minutes.";
            case V293 -> rulesAt(version).onFailure() + " On a FIFO queue, the rest of its group waits behind it.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "A message is stored only once SendMessage has answered, and in a batch only if its own entry succeeded.";
            case V294 ->
                "Only a FIFO queue keeps order, within a message group, and not within a batch that the consumer goes on with after a failure.";
            case V295 -> "A message that an instance does not delete goes to another after its visibility timeout.";
            case V298 -> NO_RETENTION;
            case V299 -> "A consumer gets up to 10 messages each time that it asks. Only it can slow that down.";
            case DEAD_LETTER ->
                "A redrive moves the message as it is. Its reason is the source's maxReceiveCount, and its count the ApproximateReceiveCount.";
            case DURABILITY -> NO_TRANSIENTS;
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME ->
                "SQS has no subscription: a consumer gets messages only for as long as it goes on calling ReceiveMessage.";
            case SHUTDOWN ->
                "A message that is not deleted comes back after its visibility timeout, and one that is deleted never does.";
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
            case V296 ->
                (node
                                ? "With sqs-consumer, set heartbeatInterval below visibilityTimeout; otherwise call ChangeMessageVisibility"
                                : "Call changeMessageVisibility")
                        + " on a timer for every message in hand, not only the one at work." + Advice.SLOW_WORK;
            case V297 ->
                "Wait for the answer to " + (node ? "client.send(new SendMessageCommand(...))" : "sendMessage")
                        + ", and check a batch's failed entries, before you report success." + Advice.UNKNOWN_OUTCOME;
            case V294 ->
                "Use a FIFO queue with the key as its group, and leave the rest of a batch undeleted once one message fails."
                        + Advice.ORDER;
            case V295 ->
                "On SIGTERM, stop polling, wait for the handlers, and send every pending delete." + Advice.HAND_OVER;
            case V298 -> NO_RETENTION;
            case V299 -> "Await the handlers before the next receive, or receive only while a bounded pool has room.";
            case DEAD_LETTER -> "Leave a failing message to the queue's redrive policy." + Advice.LETTER;
            case DURABILITY -> NO_TRANSIENTS;
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME -> "Catch errors around each receive, wait a moment, and poll again." + Advice.OR_EXIT;
            case SHUTDOWN ->
                "On SIGTERM, stop polling, wait for the handlers, and send every pending delete before you exit."
                        + (node
                                ? " With sqs-consumer, set pollingCompleteWaitTimeMs, call stop(), and exit on the stopped event."
                                : "");
        };
    }
}
