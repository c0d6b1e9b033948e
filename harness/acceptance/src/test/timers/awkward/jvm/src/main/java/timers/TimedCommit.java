package timers;

import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.serialization.StringDeserializer;

/** Commits what it has finished every 20 s, and with "on-revoke" also before it gives a partition up. */
public final class TimedCommit implements ConsumerRebalanceListener {
    private final KafkaConsumer<String, String> consumer = new KafkaConsumer<>(
            Map.of(
                    "bootstrap.servers", System.getenv("BROKER_ADDRESS"),
                    "group.id", "billing",
                    "enable.auto.commit", "false",
                    "auto.offset.reset", "earliest"),
            new StringDeserializer(),
            new StringDeserializer());
    private final Map<TopicPartition, OffsetAndMetadata> finished = new HashMap<>();
    private final boolean commitsOnRevoke;
    private volatile boolean stopping;

    private TimedCommit(boolean commitsOnRevoke) {
        this.commitsOnRevoke = commitsOnRevoke;
    }

    public static void main(String[] args) throws Exception {
        TimedCommit worker = new TimedCommit(args[0].equals("on-revoke"));
        CompletableFuture<Void> closed = new CompletableFuture<>();
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            worker.stopping = true;
            closed.join();
        }));
        try (var consumer = worker.consumer) {
            worker.run();
        } finally {
            closed.complete(null);
        }
    }

    private void run() throws Exception {
        consumer.subscribe(List.of("orders"), this);
        long committedAt = System.currentTimeMillis();
        while (!stopping) {
            for (ConsumerRecord<String, String> order : consumer.poll(Duration.ofMillis(200))) {
                Payments.charge(order.value());
                finished.put(
                        new TopicPartition(order.topic(), order.partition()),
                        new OffsetAndMetadata(order.offset() + 1));
            }
            if (System.currentTimeMillis() - committedAt >= 20_000) {
                commit();
                committedAt = System.currentTimeMillis();
            }
        }
    }

    private void commit() {
        try {
            consumer.commitSync(Map.copyOf(finished));
            finished.clear();
        } catch (RebalanceInProgressException e) {
            System.err.println("Commit put off: " + e.getMessage());
        }
    }

    @Override
    public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
        if (commitsOnRevoke) {
            commit();
        }
        finished.keySet().removeAll(partitions);
    }

    @Override
    public void onPartitionsAssigned(Collection<TopicPartition> partitions) {}
}
