package example.designs;

import example.Kafka;
import example.Orders;
import example.Payments;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Auto-commit with a synchronous loop. */
public final class SyncAutoCommit {
    public static void main(String[] args) {
        var payments = new Payments();
        var settings = Map.of("enable.auto.commit", "true");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                // Safe: auto-commit happens in poll, and by then every earlier record is charged.
                for (var record : consumer.poll(Duration.ofSeconds(1))) {
                    Orders.process(record, order -> payments.charge(order, order.id()));
                }
            }
        }
    }
}
