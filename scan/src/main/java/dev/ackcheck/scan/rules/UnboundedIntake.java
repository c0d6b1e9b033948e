package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Optional;

final class UnboundedIntake extends ConsumerRule {
    UnboundedIntake() {
        super(
                "MQ-9",
                Oracle.V299,
                "The consumer starts on a backlog.",
                "Set a prefetch, or a COUNT, to what it can work on at once.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        // A prefetch has no effect under auto-ack, which is then the cause.
        return consumer.is(Key.PREFETCH, Setting.UNLIMITED)
                        && !(consumer.is(Key.DONE, Consumer.ON_DELIVERY)
                                && !consumer.broker().equals("celery"))
                ? Optional.of(Finding.at(
                        consumer.get(Key.PREFETCH),
                        consumer.place(),
                        "Nothing limits how many messages it takes in at once."))
                : Optional.empty();
    }
}
