package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.os.FreePorts;
import dev.ackcheck.brokers.providers.Providers;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Provider;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.ServerSettings;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.awaitility.Awaitility;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** The behaviour that scenarios rely on. A broker module extends it once per provider. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class BrokerContract {
    protected static final String SOURCE = "orders";
    protected static final String GROUP = "billing";
    private static final String DEAD_LETTER = "refused";

    private final BrokerType type;
    private final String providerName;
    private final Deque<Runnable> cleanUp = new ArrayDeque<>();
    private @Nullable Broker broker;
    private @Nullable Session session;
    private RecordingWire wire = new RecordingWire();

    protected BrokerContract(BrokerType type, String providerName) {
        this.type = type;
        this.providerName = providerName;
    }

    /** Subscribes a new client to {@link #SOURCE}, with manual acks. */
    protected abstract Client connect(int port);

    @BeforeEach
    void openSession() {
        if (broker == null) {
            broker = type.start(ServerSettings.DEFAULTS, provider());
        }
        open(null);
    }

    private Provider provider() {
        try {
            return Providers.choose(providerName, step -> {});
        } catch (Obstacle noEngine) {
            return Assumptions.abort(noEngine.getMessage());
        }
    }

    private void open(@Nullable Integer listen) {
        closeSession();
        wire = new RecordingWire();
        List<Destination> destinations = List.of(Destination.named(SOURCE), Destination.named(DEAD_LETTER));
        session = requireNonNull(broker)
                .open(new Topology(SOURCE, GROUP, null, DEAD_LETTER, List.of(), destinations, listen), wire);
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

    @Test
    void reportsEachDeliveryAndEachMessageThatOneAckCovers() {
        Client client = receiving("a", "b", "c");
        assertThat(wire.messages(Delivered.class)).containsExactly("a", "b", "c");
        assertThat(wire.events(Subscribed.class))
                .extracting(Subscribed::destination)
                .containsOnly(SOURCE);
        assertThat(session().backlog()).isEqualTo(3);

        client.ackAll();

        await(client, () -> wire.messages(Acked.class).size() == 3 && session().backlog() == 0);
        crash(client, 1);
        assertThat(session().remains()).isEmpty();
    }

    @Test
    void dropsAHeldAckWithItsClientAndDeliversAgain() {
        wire.holds().place(HoldPoint.ACK, "a");
        Client first = receiving("a");
        first.ackAll();
        await(first, () -> wire.messages(AckWithheld.class).contains("a"));
        crash(first, 1);
        session().fastForward();

        Client second = client(session().port());

        await(second, () -> second.poll().contains("a"));
        assertThat(wire.events(Delivered.class)).extracting(Delivered::instance).containsExactly(1, 2);
        assertThat(wire.events(Acked.class)).isEmpty();
    }

    @Test
    void passesAHeldAckOnWhenItIsReleased() {
        Hold hold = wire.holds().place(HoldPoint.ACK, "a");
        Client client = receiving("a");
        client.ackAll();
        await(client, () -> wire.messages(AckWithheld.class).contains("a"));
        assertThat(session().backlog()).isEqualTo(1);

        hold.release();

        await(
                client,
                () -> session().backlog() == 0 && wire.messages(Acked.class).contains("a"));
    }

    @Test
    void keepsAHeldDeliveryFromTheClientUntilItIsReleased() {
        Hold hold = wire.holds().place(HoldPoint.DELIVERY, "a");
        Client client = client(session().port());
        send("a");
        await(client, () -> wire.messages(DeliveryWithheld.class).contains("a"));
        assertThat(client.poll()).isEmpty();

        hold.release();

        await(client, () -> client.poll().contains("a"));
    }

    @Test
    void findsWhatIsUnackedAndWhatTheClientDeadLettered() {
        Client client = receiving("a");
        client.publish(DEAD_LETTER, "b");
        crash(client, 1);

        assertThat(wire.messages(Published.class)).containsExactly("b");
        assertThat(session().remains())
                .containsExactlyInAnyOrder(
                        new Remnant(List.of(new Stamp("a", 1)), SOURCE, Place.WAITING),
                        new Remnant(List.of(new Stamp("b", 0)), DEAD_LETTER, Place.DEAD_LETTER));
    }

    @Test
    void startsEachSessionEmpty() {
        crash(receiving("old"), 1);

        open(null);

        assertThat(session().backlog()).isZero();
        assertThat(receiving("new").poll()).containsExactly("new");
    }

    @Test
    void answersOnAFixedPortToo() {
        int port = FreePorts.next();
        open(port);
        Client client = client(port);
        send("a");

        await(client, () -> client.poll().contains("a"));
        assertThat(wire.messages(Delivered.class)).containsExactly("a");
    }

    @Test
    void refusesAFixedPortThatIsTaken() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> open(taken.getLocalPort()))
                    .isInstanceOf(Obstacle.class)
                    .hasMessageContaining("broker.listen");
        }
    }

    @Test
    void spoilsTheTrialOnTrafficThatItCannotDecode() throws IOException {
        try (Socket stranger =
                new Socket(InetAddress.getLoopbackAddress(), session().port())) {
            stranger.getOutputStream().write("GET / HTTP/1.1\r\n\r\n".getBytes(UTF_8));
            // A broker may greet first; this returns once the tap hangs up.
            stranger.setSoTimeout(25_000);
            stranger.getInputStream().readAllBytes();
        }
        assertSpoiled(Cause.TAP_FAILED);
    }

    protected void assertSpoiled(Cause cause) {
        assertThat(wire.events(Spoiled.class)).extracting(Spoiled::cause).contains(cause);
        wire = new RecordingWire();
    }

    protected Session session() {
        return requireNonNull(session);
    }

    protected RecordingWire wire() {
        return wire;
    }

    private Client client(int port) {
        return instance(() -> connect(port));
    }

    /** Connects a client as the next instance, and ends it with the test. */
    protected <C extends Client> C instance(Supplier<C> connect) {
        wire.nextInstance();
        C client = connect.get();
        cleanUp.push(client::crash);
        return client;
    }

    private Client receiving(String... messages) {
        Client client = client(session().port());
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
