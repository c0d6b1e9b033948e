package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Effects;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Queue;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class MissingKey extends ProducerRule {
    private static final String CHANGES =
            "\\b(updated?s?|changed?s?|status|state|balances?|prices?|stock|inventory|profiles?|transitions?|lifecycle|cdc)\\b";

    MissingKey() {
        super(
                "MQ-4",
                Oracle.V294,
                "Two changes of one entity land on different partitions.",
                "Key each message by its entity's id.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        boolean ordered = Words.has(
                        Effects.namesAround(producer.step()) + " "
                                + Words.split(producer.queue().text()),
                        CHANGES)
                || inventory.consumers().stream()
                        .filter(consumer -> Queue.same(consumer.queue(), producer.queue()))
                        .anyMatch(consumer -> consumer.effects().stream()
                                .anyMatch(effect -> effect.change() == Effect.Change.OVERWRITES));
        return Optional.of(producer.get(Key.KEYED))
                .filter(keyed -> keyed.is(false)
                        && (ordered || producer.broker().equals("sqs"))
                        && !Words.has(Words.split(producer.queue().text()), "dl[qt]|dead"))
                .map(keyed -> Finding.at(
                        keyed,
                        producer.place(),
                        "Changes are sent with no stable key, so they can be read out of order."));
    }
}
