package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import java.util.Optional;

final class ReorderingSend extends ProducerRule {
    ReorderingSend() {
        super(
                "MQ-4",
                Oracle.V294,
                "A batch is retried after a later one has been stored.",
                "Turn idempotence on, or allow one request in flight.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        return Optional.of(producer.get(Key.ORDERED))
                .filter(ordered ->
                        ordered.is(false) && producer.is(Key.KEYED, true) && !producer.is(Key.REPLICATED, false))
                .map(off -> Finding.at(
                        off,
                        producer.place(),
                        "With idempotence off and several requests in flight, a retry can overtake."));
    }
}
