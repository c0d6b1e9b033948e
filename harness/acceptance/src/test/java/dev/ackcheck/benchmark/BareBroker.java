package dev.ackcheck.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.acceptance.EngineRun;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.Provider;
import dev.ackcheck.runtime.spi.Recipe;
import dev.ackcheck.runtime.spi.Server;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.trial.process.Environment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A fresh server from Ackcheck's provider, with a queue to fill, for the matrix's programs to reach with no tap. */
public final class BareBroker implements AutoCloseable {
    public static final String SOURCE = "orders";
    private static final Path PROGRAMS = Path.of("src/test/matrix").toAbsolutePath();

    private final String name;
    private final ScratchFolder folder = new ScratchFolder();
    private final List<Integer> ports = new ArrayList<>();
    private final Broker broker;
    private int sessions;

    public BareBroker(String name) {
        this.name = name;
        Provider provider = Providers.choose(EngineRun.PROVIDER.isEmpty() ? null : EngineRun.PROVIDER, step -> {});
        broker = BrokerType.installed().get(name).start(ServerSettings.DEFAULTS, new Provider() {
            @Override
            public String name() {
                return provider.name();
            }

            @Override
            public Server start(Recipe recipe) {
                ports.addAll(recipe.ports());
                return provider.start(recipe);
            }
        });
    }

    /** All six, or those that -Dackcheck.brokers lists. */
    static List<String> chosen() {
        return List.of(System.getProperty("ackcheck.brokers", "bullmq,kafka,nats,rabbitmq,redis-streams,sqs")
                .split(","));
    }

    static void installPrograms() {
        Output output = Output.unsaved();
        assertThat(ProcessTree.run(List.of("npm", "ci"), PROGRAMS, System.getenv(), output, Duration.ofMinutes(10)))
                .as(output::tail)
                .hasValue(0);
    }

    public Server server() {
        return broker.server();
    }

    /** Empties the broker and creates the queues. The arguments are for RabbitMQ. */
    public Session open(Wire wire, Map<String, Object> arguments) {
        sessions++;
        List<Destination> queues = List.of(
                new Destination(SOURCE, 1, null, name.equals("rabbitmq") ? arguments : Map.of(), List.of()),
                Destination.named("orders-dlq"));
        return broker.open(
                new Topology(SOURCE, null, null, "orders-dlq", List.of(), List.of(), queues, null, PROGRAMS), wire);
    }

    public static Outgoing order(String id) {
        return new Outgoing(new Stamp(id, 1), UTF_8.encode("{\"id\": \"" + id + "\"}"), null, null, Map.of(), 0);
    }

    /** The port that a tap forwards to. Kafka's sends its clients back to the tap's. */
    int portBehindTap() {
        return ports.get(name.equals("kafka") ? 1 : 0);
    }

    public int ownPort() {
        return ports.get(0);
    }

    /** Starts one of the matrix's programs, connected to this port in the place of the session's. */
    public ProcessTree run(
            String program, List<String> traits, Session session, int port, Map<String, String> own, Output output) {
        Map<String, String> addresses = new HashMap<>(session.environment());
        // A tap would choose the session's virtual host by itself.
        addresses.put("BROKER_URL", session.url() + (name.equals("rabbitmq") ? "/trial-" + sessions : ""));
        addresses.put("QUEUE_URL", session.placeholders().getOrDefault("queue.url", "none"));
        addresses.replaceAll((key, address) -> address.replace(":" + session.port(), ":" + port));
        Map<String, String> env = Environment.inherited();
        env.putAll(addresses);
        env.put("SCRATCH", folder.path().toString());
        env.putAll(own);
        List<String> argv = new ArrayList<>(List.of("node", program, name, "declared"));
        argv.addAll(traits);
        return ProcessTree.start(argv, PROGRAMS, env, ProcessTree.NO_INPUT, output);
    }

    @Override
    public void close() {
        try (folder) {
            broker.close();
        }
    }
}
