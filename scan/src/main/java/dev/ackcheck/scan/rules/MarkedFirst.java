package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;

final class MarkedFirst extends ConsumerRule {
    MarkedFirst() {
        super(
                "MQ-1",
                Oracle.V291,
                "The effect fails or the process dies after the mark, and the redelivery is skipped as a repeat.",
                "Give the effect an idempotency key and mark afterwards; or make the mark a short lease, which a failure releases.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        List<Effect> all = inventory.effects().in(consumer.handler());
        boolean releases = all.stream()
                .anyMatch(one -> one.is(Effect.Medium.KEY_VALUE) && one.step().calls("del|delete|unlink|srem"));
        return consumer.mainEffect()
                .filter(effect -> !releases && !consumer.is(Key.DONE, Consumer.ON_DELIVERY))
                .flatMap(effect -> all.stream()
                        .filter(mark -> mark.is(Effect.Medium.KEY_VALUE)
                                && mark.changes()
                                && mark.isBookkeeping()
                                && !Words.has(mark.words(), "lock|lease|limit|progress"))
                        .filter(mark -> mark.step().reaches(effect.step())
                                && !Guard.of(consumer.handler(), effect, inventory.effects())
                                        .isEmpty())
                        .filter(mark -> all.stream()
                                .noneMatch(later -> later.is(Effect.Medium.KEY_VALUE)
                                        && later.changes()
                                        && effect.step().reaches(later.step())))
                        .findFirst()
                        .map(mark -> Finding.at(
                                        consumer.siteOf(mark.step()),
                                        "The message is marked as seen before " + effect.what()
                                                + ", and nothing takes the mark back.")
                                .and(mark.step().place(), "the mark")
                                .about(effect)));
    }
}
