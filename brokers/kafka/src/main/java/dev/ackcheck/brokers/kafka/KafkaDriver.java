package dev.ackcheck.brokers.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.runtime.spi.Stamp;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Future;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Utils;
import org.jspecify.annotations.Nullable;

/** Writes and reads records for one trial. Clients are not kept longer, as they would remember deleted topics. */
final class KafkaDriver {
    private final int port;
    private final KafkaProducer<byte[], byte[]> producer;
    private final Map<TopicPartition, Long> followed = new HashMap<>();
    private @Nullable KafkaConsumer<byte[], byte[]> reader;

    KafkaDriver(int port) {
        this.port = port;
        // Only a flush sends, so that messages sent together share one batch.
        Map<String, Object> batching =
                Map.of(ProducerConfig.LINGER_MS_CONFIG, 10_000, ProducerConfig.BATCH_SIZE_CONFIG, 512 * 1024);
        producer = new KafkaProducer<>(settings(port, batching), new ByteArraySerializer(), new ByteArraySerializer());
    }

    int port() {
        return port;
    }

    static Map<String, Object> settings(int port, Map<String, Object> own) {
        Map<String, Object> settings = new HashMap<>(own);
        settings.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, "127.0.0.1:" + port);
        settings.put(CommonClientConfigs.RETRY_BACKOFF_MS_CONFIG, 10);
        settings.put(CommonClientConfigs.RECONNECT_BACKOFF_MAX_MS_CONFIG, 100);
        settings.put(CommonClientConfigs.METRIC_REPORTER_CLASSES_CONFIG, "");
        settings.put(CommonClientConfigs.ENABLE_METRICS_PUSH_CONFIG, false);
        return settings;
    }

    /** Returns where each message was stored. */
    List<RecordMetadata> publish(String topic, int partitions, List<Outgoing> messages) {
        List<Future<RecordMetadata>> stored = new ArrayList<>();
        for (Outgoing message : messages) {
            byte[] key = message.binaryKey() != null
                    ? Utils.toArray(message.binaryKey())
                    : message.key() == null ? null : message.key().getBytes(UTF_8);
            ProducerRecord<byte[], byte[]> record =
                    new ProducerRecord<>(topic, message.lane() % partitions, key, message.bytes());
            message.headers().forEach((name, value) -> record.headers().add(name, value.getBytes(UTF_8)));
            record.headers().add(Stamp.HEADER, message.stamp().header().getBytes(UTF_8));
            stored.add(producer.send(record));
        }
        producer.flush();
        return stored.stream().map(KafkaAdmin::get).toList();
    }

    /** The committed records that no earlier call has returned, given where each partition ends. */
    List<ConsumerRecord<byte[], byte[]>> follow(Map<TopicPartition, Long> ends) {
        Map<TopicPartition, Long> starts = new HashMap<>();
        ends.forEach((partition, end) -> {
            long start = followed.getOrDefault(partition, 0L);
            if (start < end) {
                starts.put(partition, start);
            }
        });
        List<ConsumerRecord<byte[], byte[]>> records = read(starts);
        starts.keySet().forEach(partition -> followed.put(partition, reader().position(partition)));
        return records;
    }

    /** The committed records from each given offset to the end of its partition. */
    List<ConsumerRecord<byte[], byte[]>> read(Map<TopicPartition, Long> starts) {
        List<ConsumerRecord<byte[], byte[]>> records = new ArrayList<>();
        if (starts.isEmpty()) {
            return records;
        }
        KafkaConsumer<byte[], byte[]> consumer = reader();
        consumer.assign(starts.keySet());
        starts.forEach(consumer::seek);
        Map<TopicPartition, Long> ends = consumer.endOffsets(starts.keySet());
        Instant deadline = Instant.now().plusSeconds(30);
        while (ends.entrySet().stream().anyMatch(end -> consumer.position(end.getKey()) < end.getValue())) {
            if (Instant.now().isAfter(deadline)) {
                throw new IllegalStateException("Kafka did not return its records");
            }
            consumer.poll(Duration.ofMillis(20)).forEach(records::add);
        }
        return records;
    }

    private KafkaConsumer<byte[], byte[]> reader() {
        if (reader == null) {
            Map<String, Object> reading = Map.of(
                    ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed",
                    ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest",
                    ConsumerConfig.FETCH_MAX_WAIT_MS_CONFIG, 10);
            reader = new KafkaConsumer<>(
                    settings(port, reading), new ByteArrayDeserializer(), new ByteArrayDeserializer());
        }
        return reader;
    }

    void close() {
        producer.close(Duration.ZERO);
        if (reader != null) {
            reader.close(CloseOptions.timeout(Duration.ZERO));
        }
    }
}
