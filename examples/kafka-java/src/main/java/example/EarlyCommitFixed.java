package example;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;

/** Charges the orders of each poll on a thread pool. */
public final class EarlyCommitFixed {
    public static void main(String[] args) {
        var payments = new Payments();
        var pool = Executors.newFixedThreadPool(4);
        var settings =
                Map.of("group.protocol", "consumer", "enable.auto.commit", "false", "auto.offset.reset", "earliest");
        try (var consumer = Kafka.consumer(settings)) {
            consumer.subscribe(List.of("orders"));
            while (true) {
                var records = consumer.poll(Duration.ofSeconds(1));
                var charges = new ArrayList<CompletableFuture<Void>>();
                for (var record : records) {
                    Runnable charge = () -> Orders.process(record, order -> payments.charge(order, order.id()));
                    charges.add(CompletableFuture.runAsync(charge, pool));
                }
                if (!records.isEmpty()) {
                    // FIX: wait for every charge, so that the commit covers only finished work.
                    charges.forEach(CompletableFuture::join);
                    consumer.commitSync();
                }
            }
        } finally {
            pool.shutdown();
        }
    }
}
