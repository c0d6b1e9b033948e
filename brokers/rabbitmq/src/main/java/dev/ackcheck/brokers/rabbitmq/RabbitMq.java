package dev.ackcheck.brokers.rabbitmq;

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
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "RabbitMQ forgets a message once it is acked. Auto-ack does that on sending, and a multiple ack for every earlier delivery of the channel.";
            case V292 ->
                "RabbitMQ requeues every unacked message when its connection closes, and does not drop a second publish.";
            case V293 ->
                rulesAt(version).onFailure()
                        + " What is given up or rejected is dropped unless the queue has a dead-letter exchange.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "basic.publish has no answer. Only a publisher confirm says that the broker has taken a message.";
            case V294 ->
                "A queue delivers in order, but prefetched messages run on while a failed one is requeued or waits in a retry queue.";
            case V295 ->
                "A channel that closes hands all that it has not acked to the other consumers, even while its handlers still run.";
            case V298 ->
                "Past x-max-length the oldest message is dropped, and past a TTL any, unless the queue dead-letters it or rejects the publish.";
            case V299 ->
                "With no prefetch limit, or with auto-ack, RabbitMQ sends a consumer everything that the queue holds.";
            case DEAD_LETTER ->
                "A dead-letter exchange adds x-death, with the reason and a count. A message that the target publishes itself has only what it adds.";
            case DURABILITY ->
                "Only a persistent message in a durable queue, or any in a quorum queue, outlasts a restart.";
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME ->
                "A consumer ends with its connection. The client must connect, open a channel and consume again.";
            case SHUTDOWN -> "Closing a channel requeues all that it has not acked, and nothing that it has.";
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
            case V296 ->
                "No heartbeat extends this timeout. Keep the prefetch times the slowest message under it, with "
                        + (node ? "channel.prefetch" : java ? "basicQos" : "basic.qos")
                        + ", or raise x-consumer-timeout." + Advice.SLOW_WORK;
            case V297 ->
                (node
                                ? "Publish on createConfirmChannel(), and await waitForConfirms() before you report success."
                                : java
                                        ? "Call confirmSelect(), and waitForConfirmsOrDie() before you report success."
                                        : "Turn publisher confirms on, and wait for the confirm before you report success.")
                        + Advice.UNKNOWN_OUTCOME;
            case V294 -> "Use one consumer with a prefetch of 1, and retry a failed message in place." + Advice.ORDER;
            case V295 ->
                "On SIGTERM, cancel the consumer, wait for the handlers and their acks, and then close the channel."
                        + Advice.HAND_OVER;
            case V298 ->
                "Give the queue an x-dead-letter-exchange with a queue bound to it; or set x-overflow to reject-publish, and check each publisher confirm.";
            case V299 ->
                ("Ack after the work, and set a limit with "
                        + (node ? "channel.prefetch(n)." : java ? "basicQos(n)." : "basic.qos."));
            case DEAD_LETTER -> "Reject without requeue into an x-dead-letter-exchange." + Advice.LETTER;
            case DURABILITY ->
                ("Declare the queue durable, and publish with "
                        + (node
                                ? "{persistent: true}."
                                : java ? "MessageProperties.PERSISTENT_BASIC." : "delivery mode 2."));
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME ->
                (node
                                ? "On the connection's close event, connect and consume again."
                                : java
                                        ? "Leave setAutomaticRecoveryEnabled and setTopologyRecoveryEnabled on."
                                        : "When the connection closes, connect and consume again.")
                        + Advice.OR_EXIT;
            case SHUTDOWN ->
                "On SIGTERM, call " + (node ? "channel.cancel" : java ? "basicCancel" : "basic.cancel")
                        + ", wait for the handlers, ack only what they finished, and then close the channel and the connection.";
        };
    }
}
