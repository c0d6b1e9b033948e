package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Radius;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule that asks one question of each send that is for more than a cache or a metric. */
abstract class ProducerRule extends Rule {
    ProducerRule(String defectClass, Oracle oracle, String event, String fix) {
        super(defectClass, oracle, event, fix);
    }

    abstract Optional<Finding> check(Producer producer, Inventory inventory);

    @Override
    public final Stream<Finding> check(Inventory inventory) {
        return inventory.producers().stream()
                .filter(producer -> producer.radius() != Radius.CACHE)
                .flatMap(
                        producer -> inventory
                                .facts()
                                .repository()
                                .attempt(producer.place().path(), () -> check(producer, inventory))
                                .stream()
                                .map(found -> found.of(producer)
                                        .harming(producer.radius())
                                        .through(producer.step())));
    }
}
