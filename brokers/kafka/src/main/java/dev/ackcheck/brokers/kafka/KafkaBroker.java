package dev.ackcheck.brokers.kafka;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Server;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.brokers.tap.Tap;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A running node. Its tap has one advertised port, so it cannot serve two trials at once. */
final class KafkaBroker implements Broker {
    private final Server server;
    private final KafkaRecipe recipe;
    private final KafkaAdmin admin;

    private KafkaBroker(Server server, KafkaRecipe recipe) {
        this.server = server;
        this.recipe = recipe;
        admin = new KafkaAdmin(recipe.driverPort());
    }

    static KafkaBroker on(Server server, KafkaRecipe recipe) {
        KafkaBroker broker = new KafkaBroker(server, recipe);
        try {
            server.awaitServing("Kafka", broker.admin::answers);
            broker.admin.warmCoordinator();
            return broker;
        } catch (RuntimeException e) {
            broker.close();
            throw e;
        }
    }

    @Override
    public String version() {
        return recipe.version();
    }

    @Override
    public boolean alive() {
        return server.alive();
    }

    @Override
    public boolean shareable() {
        return false;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        Map<String, Integer> partitions = new HashMap<>();
        Stream.of(topology.source(), topology.deadLetter())
                .filter(Objects::nonNull)
                .forEach(topic -> partitions.put(topic, 1));
        topology.retry().forEach(topic -> partitions.put(topic, 1));
        topology.declared().forEach(topic -> partitions.put(topic.name(), topic.partitions()));
        admin.wipe();
        admin.create(partitions);
        if (topology.group() != null) {
            admin.establish(topology.group(), topology.source());
        }
        Offsets offsets = new Offsets(topology.source(), topology.group());
        Tap tap = new Tap(
                recipe.tapPort(),
                topology.listen(),
                recipe.tappedPort(),
                wire,
                link -> new KafkaConversation(link, wire, offsets));
        return new KafkaSession(topology, wire, offsets, admin, new KafkaDriver(recipe.driverPort()), tap);
    }

    @Override
    public void close() {
        admin.close();
        server.close();
    }
}
