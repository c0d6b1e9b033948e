package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.ServerSettings;
import dev.ackcheck.runtime.spi.Stamp;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;

/** One server for a test class, and an empty session for each test. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BrokerFixture {
    protected static final String SOURCE = "orders";
    protected static final String GROUP = "billing";
    protected static final String OUTPUT = "shipped";
    static final String DEAD_LETTER = "refused";

    private final BrokerType type;
    private final Venue venue;
    private final Deque<Runnable> cleanUp = new ArrayDeque<>();
    private @Nullable Broker broker;
    private @Nullable Session session;
    private RecordingWire wire = new RecordingWire();

    protected BrokerFixture(String type, Venue venue) {
        this.type = requireNonNull(BrokerType.installed().get(type), type);
        this.venue = venue;
    }

    /** Subscribes a new client to {@link #SOURCE}, with manual acks. */
    protected abstract Client connect(int port);

    /** The folder of the target that the clients stand for. */
    protected Path project() {
        return Path.of("");
    }

    @BeforeAll
    void startBroker() {
        if (venue.provider().equals(Venue.LOCAL.provider()) || Providers.engineAnswers()) {
            broker = type.start(
                    new ServerSettings(null, venue.image(), Map.of()), Providers.choose(venue.provider(), step -> {}));
        }
    }

    /** It is each test that is skipped, so that a report counts them. */
    @BeforeEach
    void openSession() {
        Assumptions.assumeTrue(broker != null, "No Docker engine answers.");
        open(null);
    }

    void open(@Nullable Integer listen) {
        closeSession();
        wire = new RecordingWire();
        List<Destination> destinations =
                List.of(Destination.named(SOURCE), Destination.named(DEAD_LETTER), Destination.named(OUTPUT));
        session = requireNonNull(broker)
                .open(
                        new Topology(
                                SOURCE,
                                GROUP,
                                null,
                                DEAD_LETTER,
                                List.of(),
                                List.of(OUTPUT),
                                destinations,
                                listen,
                                project()),
                        wire);
        cleanUp.push(session::close);
    }

    @AfterEach
    void closeSession() {
        while (!cleanUp.isEmpty()) {
            cleanUp.pop().run();
        }
        assertThat(wire.events(Spoiled.class)).isEmpty();
    }

    @AfterAll
    void stopBroker() {
        if (broker != null) {
            broker.close();
        }
    }

    protected void assertSpoiled(Cause cause) {
        assertThat(wire.events(Spoiled.class)).extracting(Spoiled::cause).contains(cause);
        wire = new RecordingWire();
    }

    protected Broker broker() {
        return requireNonNull(broker);
    }

    protected Session session() {
        return requireNonNull(session);
    }

    protected RecordingWire wire() {
        return wire;
    }

    Client client(int port) {
        return instance(() -> connect(port));
    }

    /** Connects a client as the next instance, and ends it with the test. */
    protected <C extends Client> C instance(Supplier<C> connect) {
        wire.nextInstance();
        C client = connect.get();
        cleanUp.push(client::crash);
        return client;
    }

    Client receiving(String... messages) {
        return receivingWith(this::connect, messages);
    }

    /** Connects a client to the tap, and returns once it has been sent these messages. */
    <C extends Client> C receivingWith(IntFunction<C> connect, String... messages) {
        C client = instance(() -> connect.apply(session().port()));
        send(messages);
        await(client, () -> client.poll().size() == messages.length);
        return client;
    }

    protected void send(String... messages) {
        session()
                .send(Arrays.stream(messages)
                        .map(id -> new Outgoing(new Stamp(id, 1), UTF_8.encode(id), id, id, Map.of(), 0))
                        .toList());
    }

    protected void crash(Client client, int instance) {
        client.crash();
        session().disconnect(instance);
    }

    /** Shorter than any session timeout, so that a missing fast-forward fails. */
    protected static void await(Client client, BooleanSupplier condition) {
        Awaitility.await()
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(10))
                .atMost(Duration.ofSeconds(25))
                .until(() -> {
                    client.poll();
                    return condition.getAsBoolean();
                });
    }
}
