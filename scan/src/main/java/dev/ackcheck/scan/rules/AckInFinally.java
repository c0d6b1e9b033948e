package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import java.util.Optional;

final class AckInFinally extends ConsumerRule {
    AckInFinally() {
        super(
                "MQ-1",
                Oracle.V293,
                "The effect fails.",
                "Ack only on success. On a failure, requeue a bounded number of times and then dead-letter.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return consumer.mainEffect().flatMap(effect -> ackAfter(effect, consumer)
                .filter(ack -> effect.step().catches().stream()
                        .filter(consumer.handler()::has)
                        .noneMatch(caught -> SwallowedFailure.keeps(caught.steps(), consumer, inventory)))
                .map(ack -> Finding.at(
                                ack.place(), "The message is acked whether or not " + effect.what() + " succeeded.")
                        .about(effect)));
    }

    static Optional<Step> ackAfter(Effect effect, Consumer consumer) {
        return consumer.acks().stream()
                .filter(ack ->
                        ack.regionsApartFrom(effect.step()).stream().noneMatch(region -> region.is(Region.Form.BRANCH)))
                .filter(ack -> ack.regions().stream()
                        .filter(region -> region.is(Region.Form.FINALLY)
                                && consumer.handler().has(region))
                        .anyMatch(last ->
                                last.other().orElse(last.outward().get(1)).has(effect.step())))
                .findFirst();
    }
}
