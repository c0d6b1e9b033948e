package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Keys;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

final class UnstableKey extends ConsumerRule {
    UnstableKey() {
        super(
                "MQ-2",
                Oracle.V292,
                "A message is delivered or published again.",
                "Take the key from the message's own business id.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return NoDedup.repeatable(consumer)
                .sorted(Comparator.comparing(Effect::radius))
                .flatMap(effect -> {
                    List<List<Value>> defences = Stream.concat(
                                    Keys.of(effect).map(key -> List.of(key.value())).stream(),
                                    Guard.of(consumer.handler(), effect, inventory.effects()).stream()
                                            .map(Guard::keys))
                            .toList();
                    List<Finding> flaws = defences.stream()
                            .flatMap(keys -> keys.stream()
                                    .flatMap(key -> flawOf(key, effect, consumer).stream())
                                    .limit(1))
                            .toList();
                    return flaws.size() == defences.size() ? flaws.stream().limit(1) : Stream.empty();
                })
                .findFirst();
    }

    private static Optional<Finding> flawOf(Value key, Effect effect, Consumer consumer) {
        return Keys.freshIn(key, consumer.handler())
                .map(fresh ->
                        Finding.at(fresh.place(), "The key of " + effect.what() + " is made anew for each delivery."))
                .or(() -> Keys.ofDelivery(key)
                        .map(part -> Finding.at(
                                part.place(),
                                "The key of " + effect.what() + " is the " + Words.after(part.path(), ' ')
                                        + ", which a repeat need not share.")))
                .map(found -> found.and(consumer.siteOf(effect.step()), "the handler's effect")
                        .about(effect));
    }
}
