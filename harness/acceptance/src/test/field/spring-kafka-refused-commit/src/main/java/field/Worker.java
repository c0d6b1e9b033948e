package field;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.springframework.kafka.core.DefaultKafkaConsumerFactory;
import org.springframework.kafka.listener.BatchListenerFailedException;
import org.springframework.kafka.listener.BatchMessageListener;
import org.springframework.kafka.listener.ContainerProperties;
import org.springframework.kafka.listener.DefaultErrorHandler;
import org.springframework.kafka.listener.KafkaMessageListenerContainer;
import org.springframework.util.backoff.FixedBackOff;

/** A batch listener that tells the container where it failed. */
public final class Worker implements BatchMessageListener<String, String> {
    private static final String TEXT = "org.apache.kafka.common.serialization.StringDeserializer";

    public static void main(String[] args) {
        ContainerProperties topic = new ContainerProperties("invoices");
        topic.setMessageListener(new Worker());
        Map<String, Object> client = Map.of(
                "bootstrap.servers",
                System.getenv("KAFKA_BROKERS"),
                "group.id",
                "senders",
                "auto.offset.reset",
                "earliest",
                "key.deserializer",
                TEXT,
                "value.deserializer",
                TEXT,
                "partition.assignment.strategy",
                "org.apache.kafka.clients.consumer.CooperativeStickyAssignor");
        KafkaMessageListenerContainer<String, String> container =
                new KafkaMessageListenerContainer<>(new DefaultKafkaConsumerFactory<>(client), topic);
        container.setCommonErrorHandler(new DefaultErrorHandler(new FixedBackOff(50, 20)));
        Runtime.getRuntime().addShutdownHook(new Thread(container::stop));
        container.start();
    }

    @Override
    public void onMessage(List<ConsumerRecord<String, String>> batch) {
        for (int i = 0; i < batch.size(); i++) {
            try {
                send(batch.get(i));
            } catch (IOException e) {
                throw new BatchListenerFailedException("not sent", e, i);
            }
        }
    }

    private static void send(ConsumerRecord<String, String> invoice) throws IOException {
        HttpURLConnection call = (HttpURLConnection)
                URI.create(System.getenv("HTTP_URL") + "/invoices").toURL().openConnection();
        call.setDoOutput(true);
        call.setRequestProperty("Idempotency-Key", invoice.key());
        call.getOutputStream().write(invoice.value().getBytes(StandardCharsets.UTF_8));
        call.getInputStream().close();
    }
}
