package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Keys;
import dev.ackcheck.scan.inventory.Span;
import java.util.Optional;
import java.util.stream.Stream;

final class NoDedup extends ConsumerRule {
    NoDedup() {
        super(
                "MQ-2",
                Oracle.V292,
                "A message is delivered again, after a lost ack, a rebalance or a retry.",
                "Send an idempotency key that comes from the message, or record its id in the same transaction as the write.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return Effect.gravest(
                        repeatable(consumer).filter(effect -> isUnprotected(effect, consumer.handler(), inventory)))
                .map(effect -> Finding.at(
                                consumer.siteOf(effect.step()),
                                "Nothing keeps a second delivery from repeating " + effect.what() + ".")
                        .about(effect));
    }

    /** A repeated send is left to its own consumer. */
    static Stream<Effect> repeatable(Consumer consumer) {
        boolean once = consumer.is(Key.DONE, Consumer.ON_DELIVERY)
                && !(consumer.get(Key.ATTEMPTS).isSet()
                        && consumer.get(Key.ATTEMPTS).number() > 1);
        boolean unretried = consumer.broker().equals("sidekiq") && consumer.is(Key.ATTEMPTS, 1);
        return consumer.effects().stream()
                .filter(effect -> !once
                        && !unretried
                        && effect.change() == Effect.Change.ADDS
                        && !effect.is(Effect.Medium.BROKER));
    }

    static boolean isUnprotected(Effect effect, Span handler, Inventory inventory) {
        return Keys.of(effect).isEmpty()
                && Guard.of(handler, effect, inventory.effects()).isEmpty();
    }
}
