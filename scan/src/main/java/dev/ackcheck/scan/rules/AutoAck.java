package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Optional;

final class AutoAck extends ConsumerRule {
    AutoAck() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process dies between a delivery and the end of its work.",
                "Ack only after the work: turn auto-ack off, or set acks_late. Give the effect an idempotency key, since it can then come twice.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Setting done = consumer.get(Key.DONE);
        return consumer.mainEffect()
                .filter(effect -> done.is(Consumer.ON_DELIVERY))
                .map(effect -> {
                    Finding found = Finding.at(
                            done,
                            consumer.place(),
                            "A message counts as done when it is delivered, before " + effect.what() + ".");
                    // One setting of the application's covers every task.
                    return done.isSet() || !consumer.broker().equals("celery")
                            ? found
                            : found.causedBy(inventory
                                    .facts()
                                    .repository()
                                    .serviceOf(consumer.place().path()));
                });
    }
}
