package dev.ackcheck.handler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.StreamSupport;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;

/** Commits each record's offset, or seeks back to it. The client's own thread keeps the session alive. */
final class KafkaSource implements Source {
    private final KafkaConsumer<byte[], byte[]> consumer;

    KafkaSource(Feed feed) {
        consumer = new KafkaConsumer<>(
                Map.of(
                        "bootstrap.servers",
                        feed.url(),
                        "group.id",
                        feed.group(),
                        "enable.auto.commit",
                        false,
                        "auto.offset.reset",
                        "earliest",
                        "isolation.level",
                        "read_committed",
                        "max.poll.records",
                        1,
                        "max.poll.interval.ms",
                        (int) Duration.ofHours(1).toMillis(),
                        "heartbeat.interval.ms",
                        500,
                        "fetch.max.wait.ms",
                        100),
                new ByteArrayDeserializer(),
                new ByteArrayDeserializer());
        consumer.subscribe(List.of(feed.queue()));
    }

    @Override
    public Optional<Delivery> next() {
        return StreamSupport.stream(consumer.poll(Duration.ofSeconds(1)).spliterator(), false)
                .findFirst()
                .map(this::delivery);
    }

    private Delivery delivery(ConsumerRecord<byte[], byte[]> record) {
        TopicPartition partition = new TopicPartition(record.topic(), record.partition());
        Map<String, String> headers = new HashMap<>();
        for (Header header : record.headers()) {
            if (header.value() != null) {
                headers.put(header.key(), new String(header.value(), UTF_8));
            }
        }
        if (record.key() != null) {
            headers.putIfAbsent("key", new String(record.key(), UTF_8));
        }
        headers.putIfAbsent("message-id", partition + "@" + record.offset());
        return new Delivery(
                record.value(),
                headers,
                () -> consumer.commitSync(Map.of(partition, new OffsetAndMetadata(record.offset() + 1))),
                () -> consumer.seek(partition, record.offset()),
                () -> {});
    }

    @Override
    public void close() {
        consumer.close();
    }
}
