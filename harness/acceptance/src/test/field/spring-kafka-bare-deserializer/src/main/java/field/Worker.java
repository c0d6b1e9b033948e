package field;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Map;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.Deserializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.core.DefaultKafkaProducerFactory;
import org.springframework.kafka.core.KafkaTemplate;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DeadLetterPublishingRecoverer;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.kafka.listener.MessageListener;
import org.springframework.kafka.listener.SeekToCurrentErrorHandler;
import org.springframework.kafka.support.serializer.ErrorHandlingDeserializer2;
import org.springframework.kafka.support.serializer.JsonDeserializer;

/** https://github.com/spring-projects/spring-kafka/issues/1287 */
public final class Worker {
    public static void main(String[] args) {
        System.setProperty("org.slf4j.simpleLogger.defaultLogLevel", "warn");
        boolean wrapped = args[0].equals("wrapped");
        String brokers = System.getenv("KAFKA_BROKERS");

        Deserializer<JsonNode> json = new JsonDeserializer<>(JsonNode.class);
        var consumers = new DefaultKafkaConsumerFactory<>(
                Map.of("bootstrap.servers", brokers, "group.id", "billing", "auto.offset.reset", "earliest"),
                new StringDeserializer(),
                wrapped ? new ErrorHandlingDeserializer2<>(json) : json);
        MessageListener<String, JsonNode> listener = order ->
                System.out.println("Processed " + order.value().get("id").asText());
        var properties = new ContainerProperties("orders");
        properties.setMessageListener(listener);
        var container = new KafkaMessageListenerContainer<>(consumers, properties);
        if (wrapped) {
            var producers = new DefaultKafkaProducerFactory<>(
                    Map.of("bootstrap.servers", brokers), new StringSerializer(), new ByteArraySerializer());
            container.setErrorHandler(
                    new SeekToCurrentErrorHandler(new DeadLetterPublishingRecoverer(new KafkaTemplate<>(producers))));
        }
        container.start();
    }
}
