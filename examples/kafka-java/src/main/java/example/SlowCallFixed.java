package example;

import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Charges on another thread, and goes on polling. Each argument is a further setting, as name=value. */
public final class SlowCallFixed {
    public static void main(String[] args) {
        var payments = new Payments();
        var settings = new HashMap<>(Map.of("enable.auto.commit", "false", "auto.offset.reset", "earliest"));
        for (String setting : args) {
            String[] nameAndValue = setting.split("=", 2);
            settings.put(nameAndValue[0], nameAndValue[1]);
        }
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                var records = consumer.poll(Duration.ofMillis(100));
                if (records.isEmpty()) {
                    continue;
                }
                var work = CompletableFuture.runAsync(
                        () -> records.forEach(record -> Orders.process(record, payments::charge)));
                // FIX: a paused consumer gets no records, but its polls keep it in the group.
                while (!work.isDone()) {
                    consumer.pause(consumer.assignment());
                    var early = consumer.poll(Duration.ofMillis(100));
                    // A partition that a rebalance has just added was not paused yet.
                    early.partitions()
                            .forEach(added -> consumer.seek(
                                    added, early.records(added).get(0).offset()));
                }
                work.join();
                consumer.commitSync(records.nextOffsets());
                consumer.resume(consumer.paused());
            }
        }
    }
}
