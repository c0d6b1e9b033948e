package field;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import org.springframework.data.redis.connection.lettuce.LettuceConnectionFactory;
import org.springframework.data.redis.connection.stream.Consumer;
import org.springframework.data.redis.connection.stream.MapRecord;
import org.springframework.data.redis.connection.stream.ReadOffset;
import org.springframework.data.redis.connection.stream.StreamOffset;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.stream.StreamMessageListenerContainer;
import org.springframework.data.redis.stream.StreamMessageListenerContainer.StreamReadRequest;

/** https://github.com/spring-projects/spring-data-redis/issues/2919 */
public final class Worker {
    private static final ObjectMapper JSON = new ObjectMapper();

    public static void main(String[] args) throws InterruptedException {
        var connections = new LettuceConnectionFactory(
                LettuceConnectionFactory.createRedisConfiguration(System.getenv("REDIS_URL")));
        connections.afterPropertiesSet();
        var redis = new StringRedisTemplate(connections);

        var request = StreamReadRequest.builder(StreamOffset.create("orders", ReadOffset.lastConsumed()))
                .consumer(Consumer.from("billing", "worker"))
                .autoAcknowledge(false);
        if (args[0].equals("keep-reading")) {
            request.cancelOnError(error -> false);
        }
        var container = StreamMessageListenerContainer.create(connections);
        container.register(request.build(), entry -> handle(entry, redis));
        container.start();
        // An application outlives its subscriptions.
        Thread.currentThread().join();
    }

    /** Dead-letters before it throws, since Redis would otherwise leave the entry pending for ever. */
    private static void handle(MapRecord<String, String, String> entry, StringRedisTemplate redis) {
        try {
            var order = JSON.readTree(entry.getValue().get("body"));
            System.out.println("Processed " + order.get("id").asText());
            redis.opsForStream().acknowledge("billing", entry);
        } catch (JsonProcessingException e) {
            redis.opsForStream().add("orders.dlq", entry.getValue());
            redis.opsForStream().acknowledge("billing", entry);
            throw new UncheckedIOException(e);
        }
    }
}
