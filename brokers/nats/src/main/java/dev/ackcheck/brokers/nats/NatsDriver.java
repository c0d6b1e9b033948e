package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.oracles.Cause;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.JetStream;
import io.nats.client.JetStreamApiException;
import io.nats.client.JetStreamManagement;
import io.nats.client.Message;
import io.nats.client.Nats;
import io.nats.client.Options;
import io.nats.client.api.ConsumerInfo;
import io.nats.client.api.MessageInfo;
import io.nats.client.api.PublishAck;
import io.nats.client.api.StreamConfiguration;
import io.nats.client.api.StreamInfo;
import io.nats.client.impl.Headers;
import io.nats.client.support.JsonParser;
import io.nats.client.support.JsonValue;
import io.nats.client.support.JsonValueUtils;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The harness's own connection, which goes around the tap. */
final class NatsDriver implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int NOT_FOUND = 404;

    private record Exhausted(String stream, String consumer, long sequence) {}

    private final Options options;
    private volatile Connection connection;
    private volatile JetStreamManagement manager;
    private final Set<Exhausted> exhausted = ConcurrentHashMap.newKeySet();

    NatsDriver(int port) {
        options = Options.builder()
                .server("nats://127.0.0.1:" + port)
                .noReconnect()
                .connectionTimeout(TIMEOUT)
                .errorListener(new ErrorListener() {})
                .build();
        connect();
    }

    /** Again after a restart. */
    void connect() {
        connection = call(() -> Nats.connect(options));
        manager = call(connection::jetStreamManagement);
        connection.createDispatcher(this::noteExhausted).subscribe("$JS.EVENT.ADVISORY.CONSUMER.MAX_DELIVERIES.>");
    }

    private void noteExhausted(Message advisory) {
        JsonValue json = JsonParser.parseUnchecked(advisory.getData());
        exhausted.add(new Exhausted(
                JsonValueUtils.readString(json, "stream", ""),
                JsonValueUtils.readString(json, "consumer", ""),
                JsonValueUtils.readLong(json, "stream_seq", 0)));
    }

    /** Whether the server has announced that the message is out of deliveries. */
    boolean exhausted(Reader reader, long sequence) {
        return exhausted.contains(new Exhausted(reader.stream(), reader.name(), sequence));
    }

    String version() {
        return connection.getServerInfo().getVersion();
    }

    void reset(List<Destination> declared) {
        call(manager::getStreamNames).forEach(stream -> call(() -> manager.deleteStream(stream)));
        for (Destination stream : declared) {
            try {
                manager.addStream(StreamConfiguration.builder()
                        .name(stream.name().replace('.', '_'))
                        .subjects(stream.subjects().isEmpty() ? List.of(stream.name()) : stream.subjects())
                        .build());
            } catch (IOException | JetStreamApiException | IllegalArgumentException e) {
                throw new Obstacle(
                        Cause.BROKER_UNAVAILABLE,
                        "Could not create the stream " + stream.name() + " (" + e.getMessage()
                                + "). Correct broker.topology.");
            }
        }
    }

    /** The broker's id is not sent as Nats-Msg-Id, since the server would then drop a second copy. */
    void publish(String subject, List<Outgoing> messages) {
        List<CompletableFuture<PublishAck>> stored = new ArrayList<>();
        JetStream jetStream = manager.jetStream();
        try {
            for (Outgoing message : messages) {
                Headers headers =
                        new Headers().put(Stamp.HEADER, message.stamp().header());
                message.headers().forEach(headers::put);
                stored.add(jetStream.publishAsync(subject, headers, message.bytes()));
            }
            stored.forEach(CompletableFuture::join);
        } catch (CompletionException | CancellationException | IllegalArgumentException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    "No stream stored a message to " + subject + " (" + e.getMessage()
                            + "). Check consumes.from and consumes.message.");
        }
    }

    List<StreamInfo> streams() {
        return call(manager::getStreams);
    }

    /** Asking also makes the server forget the pull requests of connections that have gone. */
    Optional<ConsumerInfo> consumer(String stream, String name) {
        return ifFound(() -> manager.getConsumerInfo(stream, name));
    }

    List<String> streamsOf(String subject) {
        return call(() -> manager.getStreamNames(subject));
    }

    List<MessageInfo> stored(String stream, String filter, long first) {
        return Stream.iterate(
                        from(stream, filter, first),
                        Optional::isPresent,
                        last -> from(stream, filter, last.orElseThrow().getSeq() + 1))
                .map(Optional::orElseThrow)
                .toList();
    }

    private Optional<MessageInfo> from(String stream, String filter, long sequence) {
        return ifFound(() -> manager.getNextMessage(stream, sequence, filter));
    }

    /** Returns once the server has applied it, or has shown that the consumer is gone. */
    void nak(String ackSubject) {
        call(() -> Optional.ofNullable(connection.request(ackSubject, "-NAK".getBytes(UTF_8), TIMEOUT)));
    }

    private static <T> Optional<T> ifFound(Callable<T> request) {
        return call(() -> {
            try {
                return Optional.of(request.call());
            } catch (JetStreamApiException e) {
                if (e.getErrorCode() == NOT_FOUND) {
                    return Optional.empty();
                }
                throw e;
            }
        });
    }

    private static <T> T call(Callable<T> request) {
        try {
            return request.call();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
