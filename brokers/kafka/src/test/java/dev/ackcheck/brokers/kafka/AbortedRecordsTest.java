package dev.ackcheck.brokers.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.contract.RecordingWire;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.runtime.providers.Providers;
import dev.ackcheck.runtime.spi.ServerSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.assertj.core.api.SoftAssertions;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The broker sends the records of aborted transactions too, and leaves it to the client to skip them. */
class AbortedRecordsTest {
    private static final TopicPartition ORDERS = new TopicPartition("orders", 0);
    private static Broker broker;

    private final RecordingWire wire = new RecordingWire();
    private Session session;

    @BeforeAll
    static void startBroker() {
        broker = new Kafka().start(ServerSettings.DEFAULTS, Providers.choose(null, step -> {}));
    }

    @AfterAll
    static void stopBroker() {
        broker.close();
    }

    @BeforeEach
    void commitSomeAndAbortOthers() {
        session = broker.open(
                new Topology("orders", null, null, null, List.of(), List.of(), List.of(), null, Path.of("")), wire);
        try (var first = producer("first");
                var second = producer("second")) {
            begin(first, "a");
            first.commitTransaction();
            begin(first, "aborted-1");
            begin(second, "b");
            second.commitTransaction();
            first.abortTransaction();
            begin(first, "c");
            first.commitTransaction();
            begin(first, "aborted-2");
            first.abortTransaction();
        }
    }

    @AfterEach
    void close() {
        session.close();
    }

    @Test
    void anAbortedRecordIsNeitherDeliveredNorAckedNorWaiting() {
        assertThat(consume("read_committed")).containsExactly("a", "b", "c");

        SoftAssertions.assertSoftly(softly -> {
            softly.assertThat(wire.messages(Delivered.class)).containsExactly("a", "b", "c");
            softly.assertThat(wire.messages(Acked.class)).containsExactly("a", "b", "c");
            softly.assertThat(session.backlog()).isZero();
        });
    }

    @Test
    void aConsumerOfUncommittedRecordsGetsThemAll() {
        List<String> received = consume("read_uncommitted");

        assertThat(received).containsExactly("a", "aborted-1", "b", "c", "aborted-2");
        assertThat(wire.messages(Delivered.class)).isEqualTo(received);
    }

    private KafkaProducer<String, String> producer(String id) {
        var producer = new KafkaProducer<>(
                Map.<String, Object>of("bootstrap.servers", session.url(), "transactional.id", id),
                new StringSerializer(),
                new StringSerializer());
        producer.initTransactions();
        return producer;
    }

    private static void begin(KafkaProducer<String, String> producer, String body) {
        producer.beginTransaction();
        producer.send(new ProducerRecord<>(ORDERS.topic(), body));
        producer.flush();
    }

    /** Reads to the end, and commits after each record as most frameworks do. */
    private List<String> consume(String isolation) {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                session.url(),
                "group.id",
                "billing",
                "enable.auto.commit",
                false,
                "isolation.level",
                isolation);
        List<String> bodies = new ArrayList<>();
        try (var consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer())) {
            consumer.assign(List.of(ORDERS));
            consumer.seek(ORDERS, 0);
            Awaitility.await().pollInSameThread().atMost(Duration.ofSeconds(25)).until(() -> {
                consumer.poll(Duration.ofMillis(20)).forEach(record -> {
                    bodies.add(record.value());
                    consumer.commitSync(Map.of(ORDERS, new OffsetAndMetadata(record.offset() + 1)));
                });
                // Five records, and a marker for each.
                return consumer.position(ORDERS) >= 10;
            });
        }
        return bodies;
    }
}
