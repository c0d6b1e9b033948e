package dev.ackcheck.brokers.contract;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.JetStreamSubscription;
import io.nats.client.Message;
import io.nats.client.Nats;
import io.nats.client.Options;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.ConsumerConfiguration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a durable consumer through the tap, by pull or by push. */
final class JnatsClient implements Client {
    final List<Message> received = new ArrayList<>();
    final Connection connection;
    private final JetStreamSubscription subscription;
    private final AckPolicy policy;

    JnatsClient(int port, boolean push, AckPolicy policy, int maxDeliver) {
        this.policy = policy;
        ConsumerConfiguration.Builder config = ConsumerConfiguration.builder()
                .durable("billing")
                .ackPolicy(policy)
                .maxDeliver(maxDeliver);
        connection = Unchecked.get(() -> Nats.connect(Options.builder()
                .server("nats://127.0.0.1:" + port)
                .noReconnect()
                .errorListener(new ErrorListener() {})
                .build()));
        subscription = Unchecked.get(() -> push
                ? connection.jetStream().subscribe("orders", config.buildPushSubscribeOptions())
                : connection.jetStream().subscribe("orders", config.buildPullSubscribeOptions()));
        if (!push) {
            subscription.pull(100);
        }
    }

    @Override
    public List<String> poll() {
        Optional.ofNullable(Unchecked.get(() -> subscription.nextMessage(10))).ifPresent(received::add);
        return received.stream()
                .map(message -> new String(message.getData(), UTF_8))
                .toList();
    }

    @Override
    public void ackAll() {
        received.subList(policy == AckPolicy.All ? received.size() - 1 : 0, received.size())
                .forEach(Message::ack);
    }

    @Override
    public void publish(String destination, String body) {
        Unchecked.run(() -> connection.jetStream().publish(destination, body.getBytes(UTF_8)));
    }

    @Override
    public void crash() {
        Unchecked.run(connection::close);
    }
}
