package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.stream.Stream;

final class ConcurrentOverwrite extends ConsumerRule {
    ConcurrentOverwrite() {
        super(
                "MQ-4",
                Oracle.V294,
                "Two messages about one entity run at once, or a retry of the older comes last.",
                "Write only if the message's version is newer, or handle each key's messages one at a time.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        Setting concurrency = consumer.get(Key.CONCURRENCY);
        boolean serialized = handler.steps().stream()
                .anyMatch(step -> Words.has(
                        Words.split(step.node().spelled()),
                        "\\b(lock|mutex|keyed|group by|serial\\w*|by key|per key)\\b"));
        boolean fifo = consumer.queue().text().endsWith(".fifo");
        return Effect.gravest(consumer.effects().stream()
                        .filter(effect -> effect.change() == Effect.Change.OVERWRITES
                                && !serialized
                                && !fifo
                                && copiesState(effect)
                                && !comparesVersions(handler, effect))
                        .filter(effect -> (concurrency.number() > 1
                                        && (concurrency.isSet()
                                                || consumer.broker().equals("pubsub")))
                                || Words.is(consumer.broker(), "celery|sidekiq")
                                || isFannedOut(effect, handler)
                                || (consumer.get(Key.ATTEMPTS).isSet()
                                        && consumer.get(Key.ATTEMPTS).number() > 1
                                        && reorders(consumer))))
                .map(effect -> Finding.at(
                                consumer.siteOf(effect.step()),
                                "An older message can be the last to make " + effect.what() + ".")
                        .resting(concurrency)
                        .about(effect));
    }

    /** A failed message waits elsewhere while later ones run. */
    private static boolean reorders(Consumer consumer) {
        return consumer.broker().equals("bullmq")
                || consumer.anchor().bodies().stream()
                        .flatMap(body -> body.owners().stream())
                        .anyMatch(owner -> owner.annotates("retryabletopic"));
    }

    /** An order matters only where a value of the message, other than its id, is written. */
    private static boolean copiesState(Effect effect) {
        Step step = effect.step();
        return Stream.concat(step.arguments().all().stream(), Stream.of(step.receiver()))
                .flatMap(value -> Stream.concat(
                        Stream.of(value),
                        value.calls().stream()
                                .filter(call -> call.calls("set.+"))
                                .map(call -> call.argument(0))))
                .flatMap(value -> value
                        .lineage(part -> !part.isGiven()
                                && !part.path().contains("JSON.parse.")
                                && part.maker()
                                        .filter(made -> made.is(Step.Form.OWN))
                                        .isEmpty())
                        .stream())
                .filter(part -> part.nearest(12).stream().anyMatch(Value::isGiven))
                .anyMatch(
                        part -> !part.isConstant()
                                && Words.has(
                                        Words.split(Words.after(part.path(), '.')),
                                        "\\b(status|state|price|quantity|qty|stock|balance|address|email|name|plan|tier|level|location|lat|position|profile|available|on hand|role|title)$"));
    }

    private static boolean comparesVersions(Span handler, Effect effect) {
        return handler.regions(Region.Form.BRANCH).stream()
                .anyMatch(branch -> branch.from() <= effect.step().index()
                        && Words.has(
                                branch.node().words(),
                                "version|\\bseq|updated|timestamp|revision|newer|stale|occurred|\\b(after|before)\\b"));
    }

    private static boolean isFannedOut(Effect effect, Span handler) {
        // Several goroutines that read one channel.
        boolean workers = effect.step().regions().stream()
                .filter(work -> work.node().is(Kind.SPAWN) && work.from() <= handler.from())
                .anyMatch(work -> work.outward().get(1).is(Region.Form.LOOP)
                        && !work.outward().get(1).source().isCollection());
        return workers
                || effect.step().regions().stream()
                        .filter(loop ->
                                loop.is(Region.Form.LOOP) && (handler.has(loop) || loop.from() < handler.from()))
                        .anyMatch(loop -> effect.step()
                                        .runsPast(
                                                Math.max(loop.from(), handler.from()),
                                                Math.min(loop.to(), handler.to()) - 1)
                                        .isPresent()
                                || effect.step().regions().stream()
                                        .anyMatch(work -> work.is(Region.Form.ASYNC)
                                                && work.from() >= Math.max(loop.from(), handler.from())
                                                && handler.has(loop)
                                                && !work.isJoinedBy(loop.to() - 1)
                                                && (loop.node().is(Kind.CALL) || !work.isJoinedBy(loop.to()))));
    }
}
