package dev.ackcheck.brokers.sqs;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import software.amazon.awssdk.services.sqs.SqsClient;

/** A running server, lent to one trial at a time. */
record SqsBroker(Server server, ElasticMqRecipe recipe, SqsClient client) implements Broker {
    @Override
    public void awaitServing() {
        server.awaitServing(
                "ElasticMQ", () -> client.listQueues().sdkHttpResponse().isSuccessful());
    }

    @Override
    public String version() {
        return recipe.version();
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        Queues queues = new Queues(client, recipe.port());
        queues.reset(topology);
        Traffic traffic = new Traffic(wire, queues);
        Tap tap = new Tap(
                FreePorts.next(), topology.listen(), recipe.port(), wire, link -> new SqsConversation(link, traffic));
        return new SqsSession(topology, traffic, new SqsDriver(client, queues), tap);
    }

    @Override
    public void close() {
        try (server) {
            client.close();
        }
    }
}
