package dev.ackcheck.brokers.rabbitmq;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ConnectionFactory;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.relay.HttpCall;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.Wire;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.util.Base64;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;

/** A running node, shared by trials through virtual hosts. */
final class RabbitBroker implements Broker {
    static final String USER = "guest";
    private static final int RPC_MILLIS = 30_000;

    private final Server server;
    private final RabbitRecipe recipe;
    private final AtomicInteger trials = new AtomicInteger();
    private String version = "";

    RabbitBroker(Server server, RabbitRecipe recipe) {
        this.server = server;
        this.recipe = recipe;
    }

    @Override
    public Server server() {
        return server;
    }

    @Override
    public void awaitServing() {
        server.awaitServing("RabbitMQ", this::serves);
    }

    private boolean serves() throws IOException {
        try (Connection connection = connect("/", RPC_MILLIS)) {
            version = String.valueOf(connection.getServerProperties().get("version"));
        }
        manage("PUT", "probe");
        return true;
    }

    @Override
    public String version() {
        return version;
    }

    @Override
    public boolean shareable() {
        return true;
    }

    @Override
    public Session open(Topology topology, Wire wire) {
        String vhost = "trial-" + trials.incrementAndGet();
        Queues queues = new Queues(
                recipe.consumerTimeoutMillis(),
                !RabbitMq.TIMEOUT_ON_QUORUM_ONLY.beganBy(version),
                recipe.defaultQueueType());
        try {
            manage("PUT", vhost);
            RabbitDriver driver = new RabbitDriver(() -> connect(vhost, RPC_MILLIS));
            // Its calls are made for the target, so they wait out a pause as the target's do.
            Outputs outputs = new Outputs(topology, queues, new RabbitDriver(() -> connect(vhost, 0)));
            try {
                driver.declare(topology.declared(), queues);
                Tap tap = new Tap(
                        FreePorts.next(),
                        topology.listen(),
                        recipe.amqpPort(),
                        wire,
                        link -> new AmqpConversation(link, wire, queues, outputs, vhost));
                return new RabbitSession(topology, wire, queues, outputs, driver, tap, () -> remove(vhost));
            } catch (IOException | RuntimeException e) {
                driver.close();
                throw e;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void remove(String vhost) {
        try {
            manage("DELETE", vhost);
        } catch (IOException e) {
            // No later trial uses it, and it goes with the server.
        }
    }

    private Connection connect(String vhost, int rpcMillis) throws IOException {
        ConnectionFactory factory = new ConnectionFactory();
        factory.setHost("127.0.0.1");
        factory.setPort(recipe.amqpPort());
        factory.setVirtualHost(vhost);
        factory.setAutomaticRecoveryEnabled(false);
        factory.setChannelRpcTimeout(rpcMillis);
        try {
            return factory.newConnection();
        } catch (TimeoutException e) {
            throw new IOException(e);
        }
    }

    private void manage(String method, String vhost) throws IOException {
        String login = Base64.getEncoder().encodeToString((USER + ":" + USER).getBytes(UTF_8));
        HttpCall call = new HttpCall(
                method,
                URI.create("http://127.0.0.1:" + recipe.managementPort() + "/api/vhosts/" + vhost),
                Map.of("Authorization", "Basic " + login, "Content-Type", "application/json"),
                "");
        try {
            HttpCall.Answer answer = call.send(Network.SHARED)
                    .orTimeout(RPC_MILLIS, TimeUnit.MILLISECONDS)
                    .get();
            if (answer.status() / 100 != 2) {
                throw new IOException(method + " of a virtual host failed: " + answer.body());
            }
        } catch (ExecutionException e) {
            throw new IOException(e.getCause());
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }
}
