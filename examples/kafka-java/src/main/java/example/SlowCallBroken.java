package example;

import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Charges between polls. */
public final class SlowCallBroken {
    public static void main(String[] args) {
        var payments = new Payments();
        var settings = Map.of(
                "enable.auto.commit", "false",
                "auto.offset.reset", "earliest",
                "heartbeat.interval.ms", "500",
                "session.timeout.ms", Env.require("SESSION_TIMEOUT_MS"),
                "max.poll.interval.ms", Env.require("POLL_INTERVAL_MS"));
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                var records = consumer.poll(Duration.ofMillis(100));
                // BUG: a slow provider outlasts the poll interval, and another consumer gets the same orders.
                records.forEach(record -> Orders.process(record, payments::charge));
                if (!records.isEmpty()) {
                    consumer.commitSync();
                }
            }
        }
    }
}
