package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Keys;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

final class ForgetfulDedup extends ConsumerRule {
    ForgetfulDedup() {
        super(
                "MQ-2",
                Oracle.V292,
                "A message comes again after a restart, on another instance, or later than the record lasts.",
                "Keep the ids in a store that all instances share, for longer than a message can come again.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return Effect.gravest(NoDedup.repeatable(consumer)
                        .filter(effect -> Keys.of(effect).isEmpty()))
                .flatMap(effect -> {
                    List<Guard> guards = Guard.of(consumer.handler(), effect, inventory.effects());
                    return guards.stream()
                            .filter(guard -> guards.stream().allMatch(one -> one.inMemory() || isBrief(one, consumer)))
                            .findFirst()
                            .map(guard -> Finding.at(
                                            guard.place(),
                                            "What keeps " + effect.what() + " from repeating "
                                                    + (guard.inMemory()
                                                            ? "is in the process's memory."
                                                            : "expires before a redelivery."))
                                    .about(effect));
                });
    }

    private static boolean isBrief(Guard guard, Consumer consumer) {
        return guard.lookups().stream()
                .filter(lookup ->
                        lookup.is(Effect.Medium.KEY_VALUE) && !lookup.words().contains("lock"))
                .map(Effect::step)
                .anyMatch(step -> {
                    List<Value> given = step.arguments().positional();
                    Value life = IntStream.range(0, given.size())
                            .filter(i -> given.get(i).word().equals("ex"))
                            .mapToObj(i -> step.argument(i + 1))
                            .findFirst()
                            .orElse(Options.given(step).get("ex"));
                    return life.millis(1000).orElse(Double.NaN)
                            <= consumer.get(Key.LEASE).number();
                });
    }
}
