package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import java.util.Optional;

final class WeakAcks extends ProducerRule {
    WeakAcks() {
        super(
                "MQ-7",
                Oracle.V297,
                "The partition's leader fails before its followers have the record.",
                "Set acks to all.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        return producer.is(Key.REPLICATED, false)
                ? Optional.of(Finding.at(
                        producer.get(Key.REPLICATED),
                        producer.place(),
                        "A send succeeds before the record is on more than one broker."))
                : Optional.empty();
    }
}
