package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Reply;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;

final class SwallowedFailure extends ConsumerRule {
    /** A catch that is further from an effect is there for something else. */
    private static final int MOST_CALLS_BETWEEN = 6;

    SwallowedFailure() {
        super(
                "MQ-3",
                Oracle.V293,
                "The effect fails.",
                "Let the error reach the library, or dead-letter the message before it is acked.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        return consumer.mainEffects()
                .filter(effect -> AckInFinally.ackAfter(effect, consumer).isEmpty())
                .filter(effect ->
                        effect.step().runsPast(handler.from(), handler.to()).isEmpty() || !consumer.acksItself())
                .flatMap(effect -> Failures.end(effect.step(), handler)
                        .filter(caught -> effect.step().callers().stream()
                                        .filter(caught.other().orElse(caught)::has)
                                        .count()
                                <= MOST_CALLS_BETWEEN)
                        .filter(caught -> !keeps(caught.steps(), consumer, inventory)
                                && !isReported(caught, consumer, inventory)
                                && endsDone(caught, consumer))
                        .map(caught -> Finding.at(
                                        caught.place(),
                                        "A failure of " + effect.what() + " is caught, and the message counts as done.")
                                .about(effect))
                        .stream())
                .findFirst();
    }

    /** Whether the message or its failure is handed to something that lasts. */
    static boolean keeps(List<Step> steps, Consumer consumer, Inventory inventory) {
        return steps.stream()
                .anyMatch(step -> consumer.replies(step, Reply.REQUEUE, Reply.REJECT)
                        || inventory
                                .effects()
                                .of(step)
                                .filter(effect ->
                                        effect.changes() && effect.is(Effect.Medium.BROKER, Effect.Medium.DATABASE))
                                .isPresent()
                        || (!step.is(Step.Form.JUMP)
                                && Words.has(
                                        Words.split(step.node().spelled()
                                                + (step.word().contains("status")
                                                        ? " " + step.argument(0).word()
                                                        : "")),
                                        "\\b(dlq|dlt|dead ?letters?|park\\w*|quarantine|requeue|retry|reschedule|failures|failed)\\b")
                                && !step.on("log|metric|count|\\.inc")));
    }

    /** After its retries, or from a flag or a result, later code may still act on the failure. */
    private static boolean isReported(Region caught, Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        boolean tells = caught.steps().stream()
                        .anyMatch(step -> (step.jumps("return")
                                        && step.result().present()
                                        && !step.result().isGiven())
                                || step.calls("add|push|append"))
                || caught.node().all().stream().anyMatch(node -> node.is(Kind.ASSIGN));
        List<Step> later = handler.trace().between(caught.to(), handler.to());
        return keeps(Failures.afterRetries(caught, handler), consumer, inventory)
                || (tells
                        && (keeps(later, consumer, inventory)
                                || later.stream().anyMatch(step -> step.jumps("throw"))
                                || consumer.client().equals("aws-lambda")
                                || consumer.client().equals("sqs-consumer")
                                || consumer.acks().stream()
                                        .anyMatch(ack -> ack.index() >= caught.to()
                                                && ack.regions().stream()
                                                        .anyMatch(one -> one.is(Region.Form.BRANCH)
                                                                && one.from() >= caught.to()))));
    }

    private static boolean endsDone(Region caught, Consumer consumer) {
        Span handler = consumer.handler();
        boolean leavesHandler = !caught.exit().isEmpty()
                && caught.outward().stream()
                        .noneMatch(one -> one.is(Region.Form.CALL)
                                && one.from() > handler.from()
                                && consumer.acks().stream().noneMatch(one::has));
        if (consumer.client().equals("sqs-consumer")) {
            return (!leavesHandler
                            && handler.trace().between(caught.from(), handler.to()).stream()
                                    .anyMatch(step -> step.jumps("return")
                                            && step.result().isGiven()))
                    || handler.steps().stream()
                            .noneMatch(step ->
                                    step.jumps("return") && step.result().isGiven());
        }
        // A later commit passes a record that was skipped.
        boolean skipped = consumer.broker().equals("kafka")
                && Words.is(caught.exit(), "continue|")
                && !consumer.acks().isEmpty();
        return consumer.acksItself()
                || consumer.broker().equals("celery")
                || skipped
                || consumer.acks().stream()
                        .anyMatch(ack -> caught.has(ack)
                                || (!leavesHandler
                                        && ack.index() >= caught.to()
                                        && ack.regions().stream()
                                                .noneMatch(one -> one.is(Region.Form.BRANCH)
                                                        && one.other().orElse(one) == caught)));
    }
}
