package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Work;
import java.util.Optional;

final class DelayPastLease extends ProducerRule {
    DelayPastLease() {
        super(
                "MQ-6",
                Oracle.V296,
                "The task waits in a worker for longer than the visibility timeout.",
                "Raise visibility_timeout past the longest delay, or schedule from a table.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        return Options.given(producer.step()).find("countdown|eta").flatMap(delay -> {
            double millis = delay.value().nearest(4).stream()
                    .flatMapToDouble(part -> part.millis(1000).stream())
                    .findFirst()
                    .orElse(0);
            return inventory.consumers().stream()
                    .filter(task -> task.broker().equals("celery")
                            && inventory
                                    .facts()
                                    .repository()
                                    .appliesTo(
                                            task.place().path(),
                                            producer.place().path()))
                    .map(task -> task.get(Key.LEASE))
                    .filter(lease -> millis > lease.number())
                    .findFirst()
                    .map(lease -> Finding.at(
                                    delay.place(),
                                    "A delay of " + Work.inWords(millis) + " passes the visibility timeout of "
                                            + Work.inWords(lease.number()) + ", so the task is delivered again.")
                            .resting(lease));
        });
    }
}
