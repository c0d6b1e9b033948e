package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class NoDeadLetter extends ConsumerRule {
    NoDeadLetter() {
        super(
                "MQ-3",
                Oracle.V293,
                "One message fails every time.",
                "Give the queue a dead-letter destination, or keep failed jobs, and watch it.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Setting kept = consumer.get(Key.DEAD_LETTER);
        boolean ownPath = consumer.handler().regions(Region.Form.CATCH).stream()
                .flatMap(caught -> inventory
                        .effects()
                        .in(new Span(
                                caught.trace(),
                                caught.from(),
                                Math.max(
                                        caught.to(),
                                        consumer.broker().equals("rabbitmq")
                                                ? caught.to()
                                                : consumer.handler().to())))
                        .stream())
                .anyMatch(effect -> effect.is(Effect.Medium.BROKER)
                        || (effect.changes() && Words.has(effect.words(), "dead|dlq|fail")));
        if (!kept.is(false)
                || ownPath
                || consumer.mainEffect().isEmpty()
                || consumer.is(Key.DONE, Consumer.ON_DELIVERY)) {
            return Optional.empty();
        }
        if (!consumer.broker().equals("rabbitmq")) {
            boolean caught = Failures.end(consumer.mainEffect().get().step(), consumer.handler())
                            .isPresent()
                    && consumer.acksItself();
            return caught
                            || (consumer.is(Key.ATTEMPTS, Setting.UNLIMITED)
                                    && consumer.broker().equals("kafka"))
                    ? Optional.empty()
                    : Optional.of(Finding.at(kept, consumer.place(), "A message that keeps failing has nowhere to go.")
                            .causedBy(
                                    kept.isSet()
                                                    && !(consumer.broker().equals("sidekiq")
                                                            && consumer.radius() == Radius.DATA)
                                            ? kept.sources().get(0)
                                            : inventory
                                                    .facts()
                                                    .repository()
                                                    .serviceOf(consumer.place().path())));
        }
        Optional<Location> drops =
                consumer.replies(Reply.REJECT, consumer.is(Key.QUORUM, true) ? Reply.REQUEUE : Reply.REJECT).stream()
                        .map(Step::place)
                        .findFirst()
                        .or(() -> consumer.acksItself()
                                        && consumer.get(Key.ATTEMPTS).number() < Double.POSITIVE_INFINITY
                                ? consumer.get(Key.ATTEMPTS).sources().stream().findFirst()
                                : Optional.empty());
        return drops.map(place -> Finding.at(
                        place, "A failed message is rejected from a queue that has no dead-letter exchange.")
                .resting(kept));
    }
}
