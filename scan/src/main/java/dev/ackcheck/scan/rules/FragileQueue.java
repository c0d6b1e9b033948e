package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

final class FragileQueue extends Rule {
    FragileQueue() {
        super(
                "MQ-10",
                Oracle.DURABILITY,
                "The broker restarts.",
                "Declare the queue durable, or the stream with file storage.");
    }

    @Override
    public Stream<Finding> check(Inventory inventory) {
        return inventory.queues().stream()
                .filter(queue -> queue.is(Key.PERSISTENT, false)
                        && Radius.of(Words.split(queue.name().text())) != Radius.CACHE)
                .map(queue -> Finding.at(
                                queue.get(Key.PERSISTENT),
                                queue.place(),
                                "The queue is kept only in the broker's memory.")
                        .of(queue));
    }
}
