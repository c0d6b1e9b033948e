package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Subscribed;
import io.nats.client.Connection;
import io.nats.client.Nats;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.RetentionPolicy;
import io.nats.client.api.StreamConfiguration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The contract on NATS JetStream, and what only it must do. */
public abstract class NatsContract extends BrokerContract {
    private final boolean push;
    private final AckPolicy policy;

    protected NatsContract(Venue venue, boolean push, AckPolicy policy) {
        super("nats", venue);
        this.push = push;
        this.policy = policy;
    }

    @Override
    protected Client connect(int port) {
        return new JnatsClient(port, push, policy, -1);
    }

    @Test
    void countsTerminatedAndExhaustedMessagesAsDeadLetters() {
        JnatsClient client = receiving(AckPolicy.Explicit, 1, "a", "b", "c");
        client.received.get(0).term();
        client.received.get(1).nak();
        client.received.get(2).inProgress();
        await(client, () -> session().backlog() == 1);

        assertThat(wire().events(Subscribed.class))
                .extracting(Subscribed::deliveryLimit)
                .containsExactly(1);
        assertThat(wire().events(Rejected.class)).extracting(Rejected::requeue).containsExactly(false, true);
        await(client, () -> session().remains().stream()
                .map(Remnant::place)
                .toList()
                .equals(List.of(Place.DEAD_LETTER, Place.DEAD_LETTER, Place.WAITING)));
    }

    @Test
    void countsATerminatedMessageAsGoneFromAWorkQueue() throws Exception {
        Connection setup = Nats.connect(session().url());
        setup.jetStreamManagement().deleteStream(SOURCE);
        setup.jetStreamManagement()
                .addStream(StreamConfiguration.builder()
                        .name(SOURCE)
                        .retentionPolicy(RetentionPolicy.WorkQueue)
                        .build());
        setup.close();
        JnatsClient client = receiving(AckPolicy.Explicit, -1, "a");
        client.received.get(0).term();

        await(client, () -> session().remains().isEmpty());
    }

    @Test
    void reportsWhatATermAcksUnderAckAll() {
        JnatsClient client = receiving(AckPolicy.All, -1, "a", "b");
        client.received.get(1).term();
        await(client, () -> session().backlog() == 0);

        assertThat(wire().messages(Acked.class)).containsExactly("a");
    }

    @Test
    void reportsAckWaitAsTheLeaseAndInProgressAsItsRenewal() {
        JnatsClient client = receiving(policy, -1, "a");

        client.received.get(0).inProgress();
        await(client, () -> !wire().events(LeaseRenewed.class).isEmpty());

        assertThat(wire().events(Leased.class)).containsExactly(new Leased(1, "AckWait", 30_000));
        assertThat(wire().events(LeaseRenewed.class)).containsExactly(new LeaseRenewed(1, "AckWait", List.of("a")));
    }

    @Test
    void takesAnAckThatAsksForTheNextMessage() {
        JnatsClient client = receiving(policy, -1, "a");

        client.connection.publish(client.received.get(0).getReplyTo(), "inbox", "+NXT".getBytes(UTF_8));
        await(client, () -> session().backlog() == 0);

        assertThat(wire().messages(Acked.class)).containsExactly("a");
    }

    @Test
    void treatsAckNoneAsAutoAck() {
        crash(receiving(AckPolicy.None, -1, "a"), 1);

        assertThat(wire().events(Delivered.class))
                .extracting(Delivered::autoAck)
                .containsExactly(true);
        assertThat(session().remains()).isEmpty();
    }

    @Test
    void saysThatAckWaitRunsUntilItIsFastForwarded() {
        crash(receiving(policy, -1, "a"), 1);
        assertThat(session().timerRunning()).isTrue();

        assertThat(session().fastForward()).isPresent();
        assertThat(session().timerRunning()).isFalse();
    }

    @Test
    void deliversBothCopiesAndNamesOnlyTheTap() {
        JnatsClient client = receiving(policy, -1, "a", "a");

        assertThat(client.connection.getServerInfo().getPort())
                .isEqualTo(session().port());
        assertThat(client.connection.getServers()).containsExactly(session().url());
    }

    @Test
    void spoilsTheTrialOnADeadLetterThatNoStreamCaptures() {
        JnatsClient client = receiving(policy, -1, "a");
        client.connection.publish("orders.dlq", client.received.get(0).getData());
        await(client, () -> !wire().events(Spoiled.class).isEmpty());

        assertSpoiled(Cause.MESSAGE_PARKED);
    }

    private JnatsClient receiving(AckPolicy acks, int maxDeliver, String... messages) {
        return receivingWith(port -> new JnatsClient(port, push, acks, maxDeliver), messages);
    }
}
