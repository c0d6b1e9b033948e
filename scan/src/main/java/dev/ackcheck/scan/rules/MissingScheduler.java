package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import java.util.Optional;

final class MissingScheduler extends ConsumerRule {
    MissingScheduler() {
        super(
                "MQ-11",
                Oracle.V291,
                "A worker dies with a job, or a job is delayed or retried.",
                "Run a QueueScheduler for the queue, or move to BullMQ 2 or later.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return inventory
                .versionOf(consumer)
                .filter(version -> consumer.client().equals("bullmq")
                        && !version.atLeast(2, 0)
                        && inventory.facts().calls("queuescheduler").isEmpty())
                .map(version -> Finding.at(
                                consumer.place(),
                                "Before BullMQ 2 only a QueueScheduler brings back stalled and delayed jobs, and there is none.")
                        .and(new Location(version.file(), 1), version.toString())
                        .causedBy(version.file()));
    }
}
