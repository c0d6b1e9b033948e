package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import java.util.Optional;

final class NeverReclaimed extends ConsumerRule {
    NeverReclaimed() {
        super(
                "MQ-3",
                Oracle.V291,
                "A consumer dies, or its handler fails, with an entry pending.",
                "Claim idle entries with XAUTOCLAIM, and dead-letter those that were delivered too often.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return consumer.broker().equals("redis-streams")
                        && consumer.is(Key.RECLAIMS, false)
                        && consumer.is(Key.DONE, Consumer.EXPLICIT)
                ? Optional.of(Finding.at(
                        consumer.get(Key.RECLAIMS),
                        consumer.place(),
                        "Only new entries are read, and nothing claims the pending ones."))
                : Optional.empty();
    }
}
