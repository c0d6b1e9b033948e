package dev.ackcheck.handler;

import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.JetStreamSubscription;
import io.nats.client.Message;
import io.nats.client.Nats;
import io.nats.client.Options;
import io.nats.client.api.AckPolicy;
import io.nats.client.api.ConsumerConfiguration;
import io.nats.client.api.StreamConfiguration;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Pulls one message at a time from a durable consumer, and acks or naks it. */
final class NatsSource implements Source {
    private final Connection connection;
    private final JetStreamSubscription subscription;
    private boolean asked;

    NatsSource(Feed feed) throws Exception {
        connection = Nats.connect(Options.builder()
                .server(feed.url())
                .noReconnect()
                .errorListener(new ErrorListener() {})
                .build());
        if (connection.jetStreamManagement().getStreamNames(feed.queue()).isEmpty()) {
            connection
                    .jetStreamManagement()
                    .addStream(StreamConfiguration.builder()
                            .name("ackcheck-handler")
                            .subjects(feed.queue())
                            .build());
        }
        subscription = connection
                .jetStream()
                .subscribe(
                        feed.queue(),
                        ConsumerConfiguration.builder()
                                .durable(feed.group())
                                .ackPolicy(AckPolicy.Explicit)
                                .buildPullSubscribeOptions());
    }

    /** The request never expires, so no message can arrive for one that was given up. */
    @Override
    public Optional<Delivery> next() throws InterruptedException {
        if (!asked) {
            subscription.pull(1);
        }
        Message message = subscription.nextMessage(Duration.ofSeconds(1));
        asked = message == null;
        return Optional.ofNullable(message).map(NatsSource::delivery);
    }

    private static Delivery delivery(Message message) {
        Map<String, String> headers = new HashMap<>();
        if (message.hasHeaders()) {
            message.getHeaders().forEach((name, values) -> headers.put(name, String.join(",", values)));
        }
        headers.putIfAbsent("message-id", Long.toString(message.metaData().streamSequence()));
        return new Delivery(message.getData(), headers, message::ack, message::nak, message::inProgress);
    }

    @Override
    public void close() throws InterruptedException {
        connection.close();
    }
}
