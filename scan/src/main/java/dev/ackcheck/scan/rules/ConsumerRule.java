package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule that asks one question of each consumer. */
abstract class ConsumerRule extends Rule {
    ConsumerRule(String defectClass, Oracle oracle, String event, String fix) {
        super(defectClass, oracle, event, fix);
    }

    abstract Optional<Finding> check(Consumer consumer, Inventory inventory);

    @Override
    public final Stream<Finding> check(Inventory inventory) {
        return inventory.consumers().stream()
                .flatMap(consumer -> inventory
                        .facts()
                        .repository()
                        .attempt(consumer.place().path(), () -> check(consumer, inventory))
                        .map(found -> found.in(consumer))
                        .stream());
    }
}
