package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class UncountedNack extends ConsumerRule {
    UncountedNack() {
        super(
                "MQ-11",
                Oracle.V293,
                "One message fails every time.",
                "Requeue with basic.reject, which counts, or count the attempts in the handler.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Optional<Entry> server = inventory.facts().config().all().stream()
                .filter(entry -> Words.group(
                                entry.plainKey().contains("rabbit") && Words.is(entry.leaf(), "tag|.*[vV]ersion")
                                        ? "rabbitmq:" + entry.value()
                                        : entry.value(),
                                "rabbitmq:(\\d+\\.\\d+)")
                        .filter(number -> new Version("", number, "").atLeast(4, 3))
                        .isPresent())
                .findFirst();
        return consumer.replies(Reply.REQUEUE).stream()
                .filter(nack -> consumer.is(Key.QUORUM, true) && nack.calls(".*nack") && server.isPresent())
                .findFirst()
                .map(nack -> Finding.at(
                                nack.place(),
                                "From RabbitMQ 4.3 a nack does not count towards the delivery limit, so the message comes again for ever.")
                        .resting(consumer.get(Key.ATTEMPTS))
                        .and(server.orElseThrow().place(), "the server's version"));
    }
}
