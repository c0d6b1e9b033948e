package dev.ackcheck.brokers.contract;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.CloseOptions;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** The contract on Kafka, with the Java client. */
public abstract class KafkaContract extends BrokerContract {
    private final String protocol;
    private final String compression;

    protected KafkaContract(Venue venue, String protocol, String compression) {
        super("kafka", venue);
        this.protocol = protocol;
        this.compression = compression;
    }

    @Override
    protected Client connect(int port) {
        return new JavaClient(
                SOURCE,
                Map.of(
                        "bootstrap.servers", "localhost:" + port,
                        "group.id", GROUP,
                        "group.protocol", protocol,
                        "enable.auto.commit", false,
                        "compression.type", compression));
    }

    private static final class JavaClient implements Client {
        private final List<String> bodies = new ArrayList<>();
        private final Map<String, Object> settings;
        private final KafkaConsumer<String, String> consumer;

        JavaClient(String topic, Map<String, Object> settings) {
            this.settings = settings;
            consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
            consumer.subscribe(List.of(topic));
        }

        @Override
        public List<String> poll() {
            consumer.poll(Duration.ofMillis(20)).forEach(record -> bodies.add(record.value()));
            return bodies;
        }

        @Override
        public void ackAll() {
            consumer.commitAsync();
        }

        @Override
        public void publish(String destination, String body) {
            try (var producer = new KafkaProducer<>(settings, new StringSerializer(), new StringSerializer())) {
                Unchecked.run(() ->
                        producer.send(new ProducerRecord<>(destination, body)).get());
            }
        }

        @Override
        public void crash() {
            try {
                consumer.close(
                        CloseOptions.groupMembershipOperation(CloseOptions.GroupMembershipOperation.REMAIN_IN_GROUP)
                                .withTimeout(Duration.ZERO));
            } catch (org.apache.kafka.common.KafkaException unfinishedCommit) {
                // A crash finishes nothing.
            }
        }
    }
}
