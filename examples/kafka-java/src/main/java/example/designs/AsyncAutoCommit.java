package example.designs;

import example.Kafka;
import example.Orders;
import example.Payments;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;

/** Auto-commit with a thread pool. */
public final class AsyncAutoCommit {
    public static void main(String[] args) {
        var payments = new Payments();
        var pool = Executors.newFixedThreadPool(4);
        var settings = Map.of("enable.auto.commit", "true");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                for (var record : consumer.poll(Duration.ofSeconds(1))) {
                    // BUG: a later poll commits this record whether or not the pool has charged it.
                    pool.execute(() -> Orders.process(record, order -> payments.charge(order, order.id())));
                }
            }
        } finally {
            pool.shutdown();
        }
    }
}
