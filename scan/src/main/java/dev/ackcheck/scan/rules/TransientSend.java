package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import java.util.Optional;

final class TransientSend extends ProducerRule {
    TransientSend() {
        super("MQ-7", Oracle.DURABILITY, "The broker restarts.", "Publish with delivery mode 2, or to a quorum queue.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        boolean alwaysOnDisk = inventory
                .queueOf(producer.broker(), producer.queue(), producer.place())
                .filter(queue -> queue.is(Key.QUORUM, true))
                .isPresent();
        return producer.is(Key.PERSISTENT, false) && !alwaysOnDisk
                ? Optional.of(Finding.at(
                        producer.get(Key.PERSISTENT),
                        producer.place(),
                        "The message is transient, so even a durable queue drops it at a restart."))
                : Optional.empty();
    }
}
