package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Producer;
import java.util.Optional;

final class SendFromCallback extends ProducerRule {
    SendFromCallback() {
        super(
                "DW",
                Oracle.V300,
                "The job runs before the transaction commits, or that rolls back.",
                "Enqueue from after_commit, or write to an outbox.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        return producer.step().regions().stream()
                .flatMap(function -> function.owners().stream()
                        .filter(hook -> hook.annotates("after(create|save|update)")
                                && hook.argument(0)
                                        .text()
                                        .equals(function.node().text())))
                .findFirst()
                .map(hook -> Finding.at(
                                hook.place(),
                                hook.name()
                                        + " runs inside the transaction, so the job is sent before its row is committed.")
                        .and(producer.place(), "the send"));
    }
}
