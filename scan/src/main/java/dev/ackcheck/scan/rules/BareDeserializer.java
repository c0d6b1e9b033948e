package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import java.util.Optional;

final class BareDeserializer extends ConsumerRule {
    BareDeserializer() {
        super(
                "MQ-3",
                Oracle.V293,
                "A record cannot be decoded.",
                "Wrap the deserializer in an ErrorHandlingDeserializer, and dead-letter the record.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return Optional.of(consumer.get(Key.SURVIVES_UNDECODABLE))
                .filter(survives -> survives.is(false))
                .map(bare -> Finding.at(
                                bare,
                                consumer.place(),
                                "A deserializer's error is thrown inside the poll, so the same record is read again for ever.")
                        .harming(Radius.DATA));
    }
}
