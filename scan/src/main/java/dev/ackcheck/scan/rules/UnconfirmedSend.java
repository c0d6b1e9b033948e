package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Optional;

final class UnconfirmedSend extends ProducerRule {
    UnconfirmedSend() {
        super(
                "MQ-7",
                Oracle.V297,
                "The connection breaks, or the broker refuses the message.",
                "Use publisher confirms or JetStream, and look at the answer for each message before reporting success.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        Setting confirmed = producer.get(Key.CONFIRMED);
        Value channel = producer.step().receiver();
        return confirmed.is(false)
                ? Optional.of(Finding.at(
                                confirmed,
                                producer.place(),
                                "This send counts as made with no word from the broker that it has the message.")
                        .causedBy(
                                producer.client().equals("spring-rabbit")
                                        ? inventory
                                                .facts()
                                                .repository()
                                                .serviceOf(producer.place().path())
                                        : producer.place().path() + channel.place()))
                : Optional.empty();
    }
}
