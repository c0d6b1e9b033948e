package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import java.util.Optional;

final class OutlastsPoll extends ConsumerRule {
    OutlastsPoll() {
        super(
                "MQ-5",
                Oracle.V296,
                "The work is slow, so the group gives its partitions to another member.",
                "Take fewer records a poll, raise the interval past the slowest batch, or send heartbeats while the work runs.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return consumer.broker().equals("kafka")
                ? Overrun.of(consumer, inventory).map(found -> found.resting(consumer.get(Key.BATCH)))
                : Optional.empty();
    }
}
