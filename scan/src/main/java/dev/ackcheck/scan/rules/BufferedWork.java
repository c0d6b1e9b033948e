package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class BufferedWork extends ConsumerRule {
    BufferedWork() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process dies with messages in its buffer.",
                "Ack or commit only what has been flushed, with auto-commit off.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        boolean doneAnyway = consumer.acksItself()
                || (consumer.is(Key.DONE, Consumer.ON_DELIVERY)
                        && consumer.effects().isEmpty()
                        && !consumer.broker().equals("celery"));
        return handler.calls("add|addall|push|append|put|putnowait|offer|enqueue|trywrite|write")
                .filter(step -> keepsMessage(step, handler))
                .filter(step -> doneAnyway
                        ? consumer.effects().stream().noneMatch(effect -> isSure(effect.step(), step))
                        : consumer.acks().stream()
                                .anyMatch(ack -> step.reaches(ack)
                                        && consumer.effects().stream()
                                                .noneMatch(effect ->
                                                        effect.step().reaches(ack) && isSure(effect.step(), ack))))
                .findFirst()
                .map(step -> Finding.at(
                                step.place(), "A message counts as done while it is only in a buffer in memory.")
                        .resting(consumer.get(Key.DONE))
                        .harming(consumer.mainEffect().map(Effect::radius).orElse(Radius.DATA))
                        .through(step));
    }

    private static boolean keepsMessage(Step step, Span handler) {
        // Go's append takes the slice first.
        Value buffer = step.receiver().present() || step.language() != Language.GO ? step.receiver() : step.argument(0);
        String name = Words.split(
                step.receiver().present()
                        ? step.node().child(0).child(0).spelled()
                        : step.node().child(1).spelled());
        return (buffer.isCollection()
                        || step.calls("offer")
                        || (Words.has(name, "buffer|batch|pending")
                                && !buffer.isGiven()
                                && buffer.maker().isEmpty()))
                && !handler.makes(buffer)
                && !Words.has(
                        name,
                        "seen|processed|cache|metric|stat|offset|future|task|promise|flight|error|fail|log|sem|ids$|hand$|recent|\\back|opt")
                && step.arguments().all().stream()
                        .flatMap(value -> value.lineage().stream())
                        .anyMatch(part -> part.isGiven()
                                || part.maker()
                                        .filter(made -> made.index() == handler.from() - 1)
                                        .isPresent());
    }

    /** A flush that asks only whether the buffer is empty always takes place. */
    private static boolean isSure(Step effect, Step other) {
        return effect.regionsApartFrom(other).stream()
                .filter(region -> region.is(Region.Form.BRANCH))
                .allMatch(branch -> !Words.has(branch.node().words(), "size|len|count|elapsed|now|due|full|interval")
                        || Words.has(branch.node().words(), "\\b0\\b|empty"));
    }
}
