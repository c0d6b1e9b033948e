package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** A running node. Its tap has one advertised port, so it cannot serve two trials at once. */
final class KafkaBroker implements Broker {
    private final Server server;
    private final KafkaRecipe recipe;
    private final KafkaAdmin admin;

    KafkaBroker(Server server, KafkaRecipe recipe) {
        this.server = server;
        this.recipe = recipe;
        admin = new KafkaAdmin(recipe.driverPort());
    }

    @Override
    public Server server() {
        return server;
    }

    @Override
    public void awaitServing() {
        server.awaitServing("Kafka", admin::answers);
        admin.warmCoordinator();
    }

    @Override
    public String version() {
        return recipe.version();
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        Map<String, Integer> partitions = new HashMap<>();
        topology.named().forEach(topic -> partitions.put(topic, 1));
        topology.declared().forEach(topic -> partitions.put(topic.name(), topic.partitions()));
        partitions.merge(topology.source(), topology.lanes(), Math::max);
        admin.wipe();
        admin.create(
                partitions,
                topology.declared().stream().collect(Collectors.toMap(Destination::name, KafkaAdmin::configOf)));
        if (topology.group() != null) {
            admin.establish(topology.group(), topology.source());
        }
        Offsets offsets = new Offsets(topology.source(), topology.group());
        Members members = new Members(recipe.driverPort());
        Retention retention = new Retention(topology, admin);
        Tap tap = new Tap(
                recipe.tapPort(),
                topology.listen(),
                recipe.tappedPort(),
                wire,
                link -> new KafkaConversation(
                        link,
                        wire,
                        offsets,
                        new Membership(link, wire, members, recipe::sessionTimeoutMillis),
                        retention));
        return new KafkaSession(
                topology, wire, offsets, admin, new KafkaDriver(recipe.driverPort()), tap, members, retention);
    }

    @Override
    public void close() {
        admin.close();
        server.close();
    }
}
