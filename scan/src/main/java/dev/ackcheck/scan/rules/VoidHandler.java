package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Optional;

final class VoidHandler extends ConsumerRule {
    VoidHandler() {
        super("MQ-11", Oracle.V292, "Any message is handled.", "Return the message from the handler.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        if (!consumer.client().equals("sqs-consumer")
                || !consumer.acksItself()
                || consumer.anchor().options().get("alwaysacknowledge").isTrue()
                || !consumer.acks().isEmpty()) {
            return Optional.empty();
        }
        Region handler = consumer.anchor().bodies().stream()
                .filter(body -> body.label().startsWith("handleMessage"))
                .findFirst()
                .orElseThrow();
        boolean returns = handler.value().lineage().stream().anyMatch(part -> part.isGiven() || part.isCollection());
        return inventory
                .versionOf(consumer)
                .filter(version -> version.atLeast(14, 0) && !returns)
                .map(version -> Finding.at(
                                handler.place(),
                                "The handler returns nothing, so the message is never deleted and is handled again.")
                        .resting(Setting.byDefault("", "from version 14, only a message that is returned is deleted"))
                        .and(new Location(version.file(), 1), version.toString()));
    }
}
