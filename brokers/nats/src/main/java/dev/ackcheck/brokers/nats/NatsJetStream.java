package dev.ackcheck.brokers.nats;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.DeliveryRules;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Signs;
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
    public Signs signs() {
        return new Signs(
                "nats", "nats://", 4222, "(?<![a-z])j?nats(?![a-z])|jetstream", "", List.of("NATS_URL"), "nats");
    }
}
