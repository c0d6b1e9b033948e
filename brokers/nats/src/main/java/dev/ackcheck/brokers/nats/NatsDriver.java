package dev.ackcheck.brokers.nats;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.Destination;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.runtime.spi.Stamp;
import io.nats.client.Connection;
import io.nats.client.ErrorListener;
import io.nats.client.JetStream;
import io.nats.client.JetStreamApiException;
import io.nats.client.JetStreamManagement;
import io.nats.client.Nats;
import io.nats.client.Options;
import io.nats.client.api.ConsumerInfo;
import io.nats.client.api.MessageInfo;
import io.nats.client.api.PublishAck;
import io.nats.client.api.StreamConfiguration;
import io.nats.client.api.StreamInfo;
import io.nats.client.impl.Headers;
import io.nats.client.support.JsonValueUtils;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The harness's own connection, which goes around the tap. */
final class NatsDriver implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final int NOT_FOUND = 404;

    final Advisories advisories = new Advisories();

    private final Options options;
    private volatile Connection connection;
    private volatile JetStreamManagement manager;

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
        Advisories.SUBJECTS.forEach(connection.createDispatcher(advisories::note)::subscribe);
    }

    String version() {
        return connection.getServerInfo().getVersion();
    }

    void reset(List<Destination> declared) {
        call(manager::getStreamNames).forEach(stream -> call(() -> manager.deleteStream(stream)));
        for (Destination stream : declared) {
            try {
                manager.addStream(StreamConfiguration.builder(StreamConfiguration.instance(json(stream)))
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

    private static String json(Destination stream) {
        Map<String, Object> settings = new HashMap<>(stream.arguments());
        settings.put("name", stream.name().replace('.', '_'));
        return JsonValueUtils.toJsonValue(settings.entrySet().stream()
                        .collect(Collectors.toMap(
                                Map.Entry::getKey, setting -> JsonValueUtils.toJsonValue(setting.getValue()))))
                .toJson();
    }

    void publish(String subject, List<Outgoing> messages) {
        try {
            publishAll(subject, messages).forEach(CompletableFuture::join);
        } catch (CompletionException | CancellationException | IllegalArgumentException e) {
            throw unstored(subject, e);
        }
    }

    /** Only the server's own refusal is no failure, since a publish that got no answer may have been stored. */
    int offer(String subject, List<Outgoing> messages) {
        int accepted = 0;
        for (CompletableFuture<PublishAck> answer : publishAll(subject, messages)) {
            try {
                answer.join();
                accepted++;
            } catch (CompletionException | CancellationException e) {
                if (Stream.<Throwable>iterate(e, Objects::nonNull, Throwable::getCause)
                        .noneMatch(JetStreamApiException.class::isInstance)) {
                    throw unstored(subject, e);
                }
            }
        }
        return accepted;
    }

    /** The broker's id is not sent as Nats-Msg-Id, since the server would then drop a second copy. */
    private List<CompletableFuture<PublishAck>> publishAll(String subject, List<Outgoing> messages) {
        JetStream jetStream = manager.jetStream();
        return messages.stream()
                .map(message -> {
                    Headers headers =
                            new Headers().put(Stamp.HEADER, message.stamp().header());
                    message.headers().forEach(headers::put);
                    return jetStream.publishAsync(subject, headers, message.bytes());
                })
                .toList();
    }

    private static Obstacle unstored(String subject, RuntimeException why) {
        return new Obstacle(
                Cause.BROKER_UNAVAILABLE,
                "No stream stored a message to " + subject + " (" + why.getMessage()
                        + "). Check consumes.from and consumes.message.");
    }

    Optional<MessageInfo> message(String stream, long sequence) {
        return ifFound(() -> manager.getMessage(stream, sequence));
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
