package example;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Bounded retries and then a dead letter, so that one bad order cannot block its partition. */
public final class Orders {
    private static final int ATTEMPTS = 3;

    public interface Handler {
        void handle(Order order) throws IOException;
    }

    private Orders() {}

    /** Returns once the record is handled or dead-lettered, and so is safe to commit. */
    public static void process(ConsumerRecord<String, byte[]> record, Handler handler) {
        for (int attempt = 1; attempt <= ATTEMPTS; attempt++) {
            try {
                handler.handle(Order.parse(record.value()));
                return;
            } catch (IOException e) {
                if (attempt == ATTEMPTS) {
                    deadLetter(record, e);
                }
            }
        }
    }

    private static void deadLetter(ConsumerRecord<String, byte[]> record, IOException reason) {
        var letter = new ProducerRecord<>("orders.dlq", null, record.key(), record.value(), record.headers());
        letter.headers().add("reason", reason.toString().getBytes(UTF_8));
        letter.headers().add("attempts", Integer.toString(ATTEMPTS).getBytes(UTF_8));
        // Dead letters are rare, so no producer is kept open for them.
        try (var producer = Kafka.producer()) {
            producer.send(letter).get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("interrupted while writing a dead letter", e);
        } catch (ExecutionException e) {
            throw new IllegalStateException("could not write a dead letter", e);
        }
    }
}
