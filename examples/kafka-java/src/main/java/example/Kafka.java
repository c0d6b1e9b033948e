package example;

import java.util.HashMap;
import java.util.Map;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/** Clients that keep Kafka's defaults, apart from the settings given. */
public final class Kafka {
    private Kafka() {}

    public static KafkaConsumer<String, byte[]> consumer(Map<String, String> settings) {
        var config = new HashMap<String, Object>(settings);
        config.put("bootstrap.servers", Env.require("KAFKA_BROKERS"));
        config.put("group.id", "billing");
        return new KafkaConsumer<>(config, new StringDeserializer(), new ByteArrayDeserializer());
    }

    static KafkaProducer<String, byte[]> producer() {
        Map<String, Object> config = Map.of("bootstrap.servers", Env.require("KAFKA_BROKERS"));
        return new KafkaProducer<>(config, new StringSerializer(), new ByteArraySerializer());
    }
}
