package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.project.Repository;
import java.util.Optional;

final class UnreliableFetch extends ConsumerRule {
    UnreliableFetch() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process is killed while it runs a job.",
                "Use a fetch that keeps the job in Redis, such as super_fetch, or find unfinished work again from the database.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        if (!consumer.broker().equals("sidekiq")
                || !consumer.is(Key.RECLAIMS, false)
                || consumer.radius() != Radius.MONEY) {
            return Optional.empty();
        }
        // It is a choice for the whole server, and so belongs where that is set up.
        Repository repository = inventory.facts().repository();
        String file = consumer.place().path();
        return inventory.facts().calls("configureserver").stream()
                .filter(setup -> repository.appliesTo(setup.file(), file))
                .findFirst()
                .map(setup -> Finding.at(
                                setup.place(), "Jobs that move money exist only in the worker's memory while they run.")
                        .resting(consumer.get(Key.RECLAIMS)));
    }
}
