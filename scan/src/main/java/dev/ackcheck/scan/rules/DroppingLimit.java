package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

final class DroppingLimit extends Rule {
    DroppingLimit() {
        super(
                "MQ-8",
                Oracle.V298,
                "Consumers fall behind, or are away.",
                "Refuse new messages at the limit, or dead-letter those that it drops. Trim a stream only up to what every group has acked.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory.queues().stream()
                .filter(queue -> queue.get(Key.LIMIT).isSet()
                        && (queue.is(Key.DEAD_LETTER, false) || queue.broker().equals("sqs")))
                .filter(queue -> !queue.isSideline()
                        && Radius.of(Words.split(queue.name().text())) != Radius.CACHE)
                .map(queue -> Finding.at(
                                queue.get(Key.LIMIT),
                                queue.place(),
                                "At its " + queue.get(Key.LIMIT).value()
                                        + ", the queue drops messages and keeps no dead letter.")
                        .of(queue)
                        .harming(Radius.of(Words.split(queue.name().text()))));
    }
}
