package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class EndlessRequeue extends ConsumerRule {
    private static final String COUNTS = "attempt|retr|death|deliver|count|tries|transient|permanent|poison|temporary";

    EndlessRequeue() {
        super(
                "MQ-3",
                Oracle.V293,
                "One message fails every time.",
                "Count the attempts or set a delivery limit, and dead-letter the message at that limit.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Setting attempts = consumer.get(Key.ATTEMPTS);
        Span handler = consumer.handler();
        boolean unseen =
                !consumer.settings().containsKey(Key.ATTEMPTS) && Words.is(consumer.broker(), "rabbitmq|kafka");
        boolean counts = handler.regions(Region.Form.BRANCH).stream()
                        .anyMatch(branch -> Words.has(branch.node().words(), COUNTS)
                                || branch.value().nearest(8).stream()
                                        .anyMatch(part -> Words.has(Words.split(part.path()), "retr|attempt|death")))
                || consumer.broker().equals("celery");
        if (!(attempts.is(Setting.UNLIMITED) || unseen)
                || isLimitedByPolicy(inventory)
                || consumer.is(Key.DONE, Consumer.ON_DELIVERY)) {
            return Optional.empty();
        }
        Optional<Step> requeue = consumer.replies(Reply.REQUEUE).stream()
                .filter(step -> !counts
                        && step.regions().stream()
                                .anyMatch(region -> region.is(Region.Form.CATCH) || region.is(Region.Form.BRANCH)))
                .filter(step -> step.arguments().all().stream()
                        .allMatch(value -> value.operator().isEmpty()
                                && (value.isConstant() || !value.path().isEmpty())))
                .findFirst();
        if (requeue.isPresent() && !consumer.broker().equals("sqs")) {
            return Optional.of(Finding.at(requeue.get().place(), "A failed message is put back with no limit.")
                    .resting(attempts)
                    .through(requeue.get()));
        }
        boolean escapes = consumer.acksItself()
                && Words.is(consumer.broker(), "rabbitmq|kafka|nats")
                && !unseen
                && !counts
                && consumer.mainEffect()
                        .filter(effect -> Failures.end(effect.step(), handler).isEmpty()
                                && effect.step()
                                        .runsPast(handler.from(), handler.to())
                                        .isEmpty()
                                && effect.step().catches().stream()
                                        .noneMatch(
                                                caught -> SwallowedFailure.keeps(caught.steps(), consumer, inventory)))
                        .isPresent();
        return escapes
                ? Optional.of(Finding.at(
                                attempts, consumer.place(), "A message whose handler throws comes again with no limit.")
                        .causedBy(
                                consumer.client().startsWith("spring")
                                        ? inventory
                                                .facts()
                                                .repository()
                                                .serviceOf(consumer.place().path())
                                        : consumer.place()))
                : Optional.empty();
    }

    private static boolean isLimitedByPolicy(Inventory inventory) {
        return inventory.facts().config().all().stream()
                .anyMatch(entry -> entry.plainKey().endsWith("deliverylimit"));
    }
}
