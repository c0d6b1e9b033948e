package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Interruption;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Waiting;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

/** The behaviour that scenarios rely on. Each broker extends it with a real client. */
public abstract class BrokerContract extends BrokerFixture {
    protected BrokerContract(String type, Venue venue) {
        super(type, venue);
    }

    @Test
    void reportsEachDeliveryAndEachMessageThatOneAckCovers() {
        Client client = receiving("a", "b", "c");
        assertThat(wire().messages(Delivered.class)).containsExactly("a", "b", "c");
        assertThat(wire().events(Subscribed.class))
                .extracting(Subscribed::destination)
                .containsOnly(SOURCE);
        assertThat(session().backlog()).isEqualTo(3);

        client.ackAll();

        await(
                client,
                () -> wire().messages(Acked.class).size() == 3 && session().backlog() == 0);
        crash(client, 1);
        assertThat(session().remains()).isEmpty();
    }

    @Test
    void aCutDropsAHeldAckAndLeavesItsMessageWithTheBroker() {
        Hold ack = wire().holds().place(HoldPoint.ACK, "a");
        Client client = receiving("a");
        client.ackAll();
        await(client, () -> wire().messages(AckWithheld.class).contains("a"));
        AtomicInteger told = new AtomicInteger();

        session().cut(told::incrementAndGet);

        assertThat(told).hasValue(1);
        crash(client, 1);
        ack.release();
        assertThat(wire().messages(Acked.class)).isEmpty();
        assertThat(session().remains()).hasSize(1);
    }

    @Test
    void dropsAHeldAckWithItsClientAndDeliversAgain() {
        wire().holds().place(HoldPoint.ACK, "a");
        Client first = receiving("a");
        first.ackAll();
        await(first, () -> wire().messages(AckWithheld.class).contains("a"));
        crash(first, 1);
        session().fastForward();

        Client second = client(session().port());

        await(second, () -> second.poll().contains("a"));
        assertThat(wire().events(Delivered.class))
                .extracting(Delivered::instance)
                .containsExactly(1, 2);
        assertThat(wire().events(Acked.class)).isEmpty();
    }

    @Test
    void passesAHeldAckOnWhenItIsReleased() {
        Hold hold = wire().holds().place(HoldPoint.ACK, "a");
        Client client = receiving("a");
        client.ackAll();
        await(client, () -> wire().messages(AckWithheld.class).contains("a"));
        assertThat(session().backlog()).isEqualTo(1);

        hold.release();

        await(
                client,
                () -> session().backlog() == 0 && wire().messages(Acked.class).contains("a"));
    }

    @Test
    void keepsAHeldDeliveryFromTheClientUntilItIsReleased() {
        Hold hold = wire().holds().place(HoldPoint.DELIVERY, "a");
        Client client = client(session().port());
        send("a");
        await(client, () -> wire().messages(DeliveryWithheld.class).contains("a"));
        assertThat(client.poll()).isEmpty();

        hold.release();

        await(client, () -> client.poll().contains("a"));
    }

    @Test
    void findsWhatIsUnackedAndWhatTheClientDeadLettered() {
        Client client = receiving("a");
        client.publish(DEAD_LETTER, "b");
        crash(client, 1);

        assertThat(wire().messages(Published.class)).containsExactly("b");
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
        assertThat(wire().messages(Delivered.class)).containsExactly("a");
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

    @Test
    void readsAPublishOnlyOnceItsHoldIsReleased() {
        Client client = client(session().port());
        Hold hold = new Hold();
        wire().holdPublishes(hold);

        CompletableFuture<Void> published = CompletableFuture.runAsync(() -> client.publish(OUTPUT, "a"));
        Waiting.soon().until(() -> wire().events(PublishWithheld.class).contains(new PublishWithheld(1, OUTPUT)));
        assertThat(session().arrivals(OUTPUT)).isEmpty();
        hold.release();
        published.join();

        assertThat(session().arrivals(OUTPUT))
                .singleElement()
                .extracting(Arrival::body)
                .asString()
                .contains("a");
    }

    @Test
    void refusesConnectionsWhileStoppedAndKeepsItsPortAndTopology() {
        Interruption stop = Interruption.begin(broker(), session(), Outage.STOPPED);
        assertThatThrownBy(() ->
                        new Socket(InetAddress.getLoopbackAddress(), session().port()).close())
                .isInstanceOf(IOException.class);
        stop.end();

        assertThat(session().sourceExists()).isTrue();
        assertThat(receiving("a").poll()).containsExactly("a");
    }

    @Test
    void answersAPublishOnlyOnceItsPauseIsOver() {
        Client client = client(session().port());

        Interruption pause = Interruption.begin(broker(), session(), Outage.PAUSED);
        CompletableFuture<Void> published = CompletableFuture.runAsync(() -> client.publish(OUTPUT, "a"));
        try {
            assertThatThrownBy(() -> published.get(500, TimeUnit.MILLISECONDS)).isInstanceOf(TimeoutException.class);
        } finally {
            pause.end();
        }
        published.join();

        assertThat(session().arrivals(OUTPUT)).hasSize(1);
    }
}
