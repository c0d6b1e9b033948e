package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;

final class AckFirst extends ConsumerRule {
    AckFirst() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process dies, or the effect fails, after the ack.",
                "Ack after the effect has returned, and give the effect an idempotency key.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        for (Step ack : consumer.acks()) {
            // An ack that follows the real work, or a hand-off to a table or a queue, is in time.
            List<Effect> before = inventory.effects().in(consumer.handler()).stream()
                    .filter(effect -> effect.changes()
                            && effect.radius() != Radius.CACHE
                            && effect.step().reaches(ack))
                    .toList();
            Optional<Effect> late = Effect.gravest(consumer.effects().stream()
                    .filter(effect -> ack.reaches(effect.step()) && !inOtherTurn(ack, effect.step()))
                    .filter(effect -> before.stream().allMatch(done -> isLesser(done, effect))));
            if (late.isPresent()) {
                return late.map(
                        effect -> Finding.at(consumer.siteOf(ack), "The message is acked before " + effect.what() + ".")
                                .and(ack.place(), "the ack")
                                .and(consumer.siteOf(effect.step()), "the handler's effect")
                                .about(effect));
            }
        }
        return Optional.empty();
    }

    private static boolean isLesser(Effect done, Effect late) {
        return done.radius().compareTo(late.radius()) > 0
                && !done.is(Effect.Medium.BROKER)
                && !Words.has(done.words(), "inbox|outbox|jobs?|pending");
    }

    /** A callback of a library's, such as a timer, runs at another time than where it is written. */
    private static boolean inOtherTurn(Step ack, Step effect) {
        return ack.regionsApartFrom(effect).stream()
                .anyMatch(region -> region.is(Region.Form.CALLBACK) || region.is(Region.Form.FINALLY));
    }
}
