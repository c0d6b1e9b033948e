package dev.ackcheck.brokers.sqs;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.spi.Stamp;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;

/** Sends in bulk, as plain JSON: signing and checking each call, as the SDK does, would take as long as the server's work. */
record Loader(Queues queues, String queue) {
    private static final int BATCH = 10;
    private static final int BATCH_BYTES = 128 << 10;
    // As many connections as the JDK keeps alive.
    private static final int SENDERS = 5;
    private static final int PATIENCE_MILLIS = 30_000;

    /** Returns the stamp of each stored message by its MessageId. */
    Map<String, Stamp> send(List<Outgoing> messages) {
        int size = Math.max(
                1, Math.min(BATCH, BATCH_BYTES / (1 + messages.get(0).body().remaining())));
        Map<String, Stamp> stored = new ConcurrentHashMap<>();
        ExecutorService senders = Executors.newFixedThreadPool(SENDERS);
        try {
            IntStream.iterate(0, from -> from < messages.size(), from -> from + size)
                    .mapToObj(from -> messages.subList(from, Math.min(messages.size(), from + size)))
                    .map(batch -> CompletableFuture.runAsync(() -> call(batch, stored), senders))
                    .toList()
                    .forEach(CompletableFuture::join);
            return stored;
        } finally {
            senders.shutdownNow();
        }
    }

    private void call(List<Outgoing> batch, Map<String, Stamp> stored) {
        ObjectNode request = JsonDialect.JSON.createObjectNode().put("QueueUrl", queues.url(queue));
        ArrayNode entries = request.putArray("Entries");
        batch.forEach(
                message -> describe(message, entries.addObject().put("Id", Integer.toString(entries.size() - 1))));
        try {
            HttpURLConnection http = (HttpURLConnection)
                    URI.create(Loopback.endpoint(queues.port())).toURL().openConnection(Proxy.NO_PROXY);
            http.setRequestProperty("Content-Type", new JsonDialect().contentType());
            http.setRequestProperty("X-Amz-Target", "AmazonSQS.SendMessageBatch");
            http.setReadTimeout(PATIENCE_MILLIS);
            http.setDoOutput(true);
            JsonDialect.JSON.writeValue(http.getOutputStream(), request);
            try (InputStream answer = http.getInputStream()) {
                JsonDialect.JSON
                        .readTree(answer.readAllBytes())
                        .path("Successful")
                        .forEach(entry -> stored.put(
                                entry.path("MessageId").asText(),
                                batch.get(entry.path("Id").asInt()).stamp()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void describe(Outgoing message, ObjectNode entry) {
        entry.put("MessageBody", new String(message.bytes(), UTF_8));
        message.headers().forEach((name, value) -> entry.withObjectProperty("MessageAttributes")
                .putObject(name)
                .put("DataType", "String")
                .put("StringValue", value));
        if (Queues.isFifo(queue)) {
            entry.put(
                            "MessageGroupId",
                            requireNonNullElse(message.key(), message.stamp().message()))
                    .put("MessageDeduplicationId", UUID.randomUUID().toString());
        }
    }
}
