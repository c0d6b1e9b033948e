package example;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Charges each order, then commits. */
public final class DuplicateFixed {
    public static void main(String[] args) {
        var payments = new Payments();
        var settings = Map.of("enable.auto.commit", "false", "auto.offset.reset", "earliest");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                var records = consumer.poll(Duration.ofSeconds(1));
                for (var record : records) {
                    // FIX: the order id is the idempotency key, so the provider drops a replay.
                    Orders.process(record, order -> payments.charge(order, order.id()));
                }
                if (!records.isEmpty()) {
                    consumer.commitSync();
                }
            }
        }
    }
}
