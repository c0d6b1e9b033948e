package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Server;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.brokers.tap.Tap;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A running server, lent to one trial at a time. */
record SqsBroker(Server server, ElasticMqRecipe recipe, SqsClient client) implements Broker {
    static SqsBroker on(Server server, ElasticMqRecipe recipe) {
        try {
            SqsClient client = Loopback.client(recipe.port());
            server.awaitServing(
                    "ElasticMQ", () -> client.listQueues().sdkHttpResponse().isSuccessful());
            return new SqsBroker(server, recipe, client);
        } catch (RuntimeException e) {
            server.close();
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
        Queues queues = new Queues(client, recipe.port());
        queues.reset(topology);
        Traffic traffic = new Traffic(wire, queues);
        Tap tap = new Tap(0, topology.listen(), recipe.port(), wire, link -> new SqsConversation(link, traffic));
        return new SqsSession(topology, traffic, new SqsDriver(client, queues), tap);
    }

    @Override
    public void close() {
        try (server) {
            client.close();
        }
    }
}
