package example.designs;

import example.Kafka;
import example.Orders;
import example.Payments;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Commits after each record, and looks as if it commits only that record. */
public final class CommitWholeBatch {
    public static void main(String[] args) {
        var payments = new Payments();
        var settings = Map.of("enable.auto.commit", "false", "auto.offset.reset", "earliest");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                for (var record : consumer.poll(Duration.ofSeconds(1))) {
                    Orders.process(record, order -> payments.charge(order, order.id()));
                    // BUG: with no argument this commits the whole poll, uncharged records included.
                    consumer.commitSync();
                }
            }
        }
    }
}
