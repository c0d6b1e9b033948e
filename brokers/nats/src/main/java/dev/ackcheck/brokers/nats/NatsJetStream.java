package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.oracles.Oracle;
import java.util.Set;

/** The {@code nats} broker type. */
public final class NatsJetStream implements BrokerType {
    @Override
    public String name() {
        return "nats";
    }

    @Override
    public Set<String> topologyKeys() {
        return Set.of("subjects");
    }

    @Override
    public NatsRecipe recipe(ServerSettings settings) {
        return new NatsRecipe(settings, FreePorts.next());
    }

    @Override
    public Broker start(ServerSettings settings, Provider provider) {
        NatsRecipe recipe = recipe(settings);
        return NatsBroker.on(provider.start(recipe), recipe.port());
    }

    @Override
    public String rule(Oracle oracle, String version) {
        return switch (oracle) {
            case V291 ->
                "JetStream never redelivers an acked message. AckPolicy none acks on sending, and AckPolicy all acks every earlier message too.";
            case V292 ->
                "JetStream redelivers every message that is not acked within AckWait, and drops a second publish only if it has the same Nats-Msg-Id within the duplicate window.";
            case V293 ->
                "JetStream redelivers without limit unless the consumer sets MaxDeliver. A message that is terminated or out of deliveries gets an advisory, and is kept only if the stream's retention keeps it.";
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
        };
    }
}
