package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import java.util.Optional;

final class OutlastsLease extends ConsumerRule {
    OutlastsLease() {
        super(
                "MQ-6",
                Oracle.V296,
                "The work is slow, so the broker gives the message to another consumer.",
                "Renew the lease while the work runs, or set it past the slowest case.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return consumer.broker().equals("kafka") ? Optional.empty() : Overrun.of(consumer, inventory);
    }
}
