package example;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executors;

/** Charges the orders of each poll on a thread pool. */
public final class EarlyCommitBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        var pool = Executors.newFixedThreadPool(4);
        var settings =
                Map.of("group.protocol", "consumer", "enable.auto.commit", "false", "auto.offset.reset", "earliest");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                var records = consumer.poll(Duration.ofSeconds(1));
                for (var record : records) {
                    Runnable charge = () -> Orders.process(record, order -> payments.charge(order, order.id()));
                    pool.execute(charge);
                }
                if (!records.isEmpty()) {
                    // BUG: this commits orders that the pool has not charged yet, and a crash loses them.
                    consumer.commitSync();
                }
            }
        } finally {
            pool.shutdown();
        }
    }
}
