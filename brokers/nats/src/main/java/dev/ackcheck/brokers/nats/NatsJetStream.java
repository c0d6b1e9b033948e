package dev.ackcheck.brokers.nats;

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

/** The {@code nats} broker type. */
public final class NatsJetStream implements BrokerType {
    @Override
    public String name() {
        return "nats";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("subjects", "config");
    }

    @Override
    public NatsRecipe recipe(ServerSettings settings) {
        return new NatsRecipe(settings, FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        NatsRecipe recipe = recipe(settings);
        return Broker.onceServing(new NatsBroker(provider.start(recipe), recipe.port()));
    }

    @Override
    public List<DeliveryRules> deliveryRules() {
        return List.of(new DeliveryRules(
                "2.7.1",
                "A message is delivered again after AckWait (30 s), or the consumer's BackOff, unless an in-progress ack restarts the timer.",
                "JetStream redelivers without limit unless the consumer sets MaxDeliver.",
                "Every delivery counts, after a nak or a timeout alike.",
                "NATS documentation: Consumers"));
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "JetStream never redelivers an acked message. AckPolicy none acks on sending, and AckPolicy all acks every earlier message too.";
            case V292 ->
                "JetStream redelivers every message that is not acked within AckWait, and drops a second publish only if it has the same Nats-Msg-Id within the duplicate window.";
            case V293 ->
                rulesAt(version).onFailure()
                        + " A message that is terminated or out of deliveries gets an advisory, and is kept only if the stream's retention keeps it.";
            case V296 -> rulesAt(version).ackTimeout();
            case V297 ->
                "A core publish has no answer. Only the PubAck of a JetStream publish says that a stream has stored the message.";
            case V294 ->
                "With MaxAckPending above 1, later messages are delivered while a failed one waits for its redelivery.";
            case V295 ->
                "What an instance leaves unacked goes to another, and a consumer that is deleted and made again starts over.";
            case V298 ->
                "Past a stream's limits the oldest messages are removed, acked or not, unless its discard policy is new. MaxAge always removes.";
            case V299 ->
                "Only MaxAckPending, 1000 by default, and the size of a pull limit what a consumer is sent, and an early ack frees its place.";
            case DEAD_LETTER ->
                "An advisory gives the reason, the deliveries and the sequence. The payload stays only if the stream's retention keeps it.";
            case DURABILITY -> "A stream with memory storage on a single server is lost in a restart.";
            case SCHEMA -> Advice.SCHEMA_RULE;
            case V300, V301, V302, V303 -> Advice.databaseRule(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.rule(oracle);
            case RESUME ->
                "A durable consumer outlasts a restart, but pull requests do not, and a client gives up after its limit of reconnects.";
            case SHUTDOWN ->
                "JetStream delivers again what is not acked, and an ack that is still in the client's buffer is lost with it.";
        };
    }

    @Override
    public String fix(Oracle oracle, String client) {
        boolean java = client.contains("java");
        return switch (oracle) {
            case V291 ->
                java
                        ? "Use a durable consumer with AckPolicy.Explicit, and call message.ack() once the effect has returned."
                        : "Use a durable consumer with ack_policy explicit, and ack each message once its effect has returned.";
            case V292 ->
                "Send an idempotency key taken from the message, such as its business id, or record that id under a unique constraint in the effect's own transaction.";
            case V293 ->
                "Set " + (java ? "maxDeliver" : "max_deliver")
                        + " on the consumer, catch every error in the handler, and answer it with "
                        + (java ? "message.nak(), or message.term()" : "a nak, or a term")
                        + " if no retry can help. On a work-queue or interest stream, publish a dead letter first.";
            case V296 ->
                "Call " + (java ? "message.inProgress()" : "the in-progress ack (working() in nats.js)")
                        + " on a timer for every message in hand, and fetch no more than can be done within AckWait."
                        + Advice.SLOW_WORK;
            case V297 ->
                (java
                                ? "Publish with JetStream.publish(), which waits for the PubAck,"
                                : "Publish through JetStream, and wait for the PubAck")
                        + " before you report success." + Advice.UNKNOWN_OUTCOME;
            case V294 -> "Set MaxAckPending to 1, or retry a failed message in place." + Advice.ORDER;
            case V295 ->
                "On SIGTERM, stop fetching, finish and ack the messages in hand, and drain the connection. Never delete the durable consumer at start."
                        + Advice.HAND_OVER;
            case V298 ->
                "Set the discard policy to new and check each PubAck, or use work-queue retention; raise MaxAge past the longest outage.";
            case V299 -> "Ack after the work, keep MaxAckPending bounded, and pull only what there is room for.";
            case DEAD_LETTER ->
                "On a work-queue or interest stream, publish a dead letter before the term." + Advice.LETTER;
            case DURABILITY -> "Give the stream file storage.";
            case SCHEMA -> Advice.SCHEMA_FIX;
            case V300, V301, V302, V303 -> Advice.databaseFix(oracle);
            case V304, V305, V306, V307, V308, V309 -> CallAdvice.fix(oracle);
            case RESUME ->
                "Set " + (java ? "maxReconnects(-1)" : "no limit on reconnects") + ", and keep fetching after an error."
                        + Advice.OR_EXIT;
            case SHUTDOWN ->
                "On SIGTERM, stop fetching, finish and ack the messages in hand, and "
                        + (java ? "wait for connection.drain()" : "drain the connection") + " before you exit.";
        };
    }
}
