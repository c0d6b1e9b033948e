package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

final class UnawaitedEffect extends ConsumerRule {
    UnawaitedEffect() {
        super(
                "MQ-1",
                Oracle.V291,
                "The process dies, or the work fails, once the message is done.",
                "Wait for the work before the handler returns or acks.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Span handler = consumer.handler();
        return consumer.effects().stream()
                .filter(effect -> effect.radius() != Radius.CACHE
                        && !(effect.is(Effect.Medium.BROKER)
                                && effect.step().language().isScript()))
                .sorted(Comparator.comparing(Effect::radius))
                .flatMap(effect -> Stream.concat(
                                consumer.acks().stream()
                                        .filter(effect.step()::reaches)
                                        .map(Step::index),
                                consumer.acksItself() ? Stream.of(handler.to()) : Stream.empty())
                        .flatMap(done -> effect.step().runsPast(handler.from(), done).stream())
                        .filter(work -> work.racedBy().isEmpty()
                                || !timesOutByFailing(work.racedBy().get(), consumer))
                        .map(work -> Finding.at(
                                        startOf(effect.step(), handler),
                                        "Nothing waits for " + effect.what() + " before the message counts as done.")
                                .resting(consumer.get(Key.DONE))
                                .about(effect)))
                .findFirst();
    }

    /** The line that lets the work go: the last on the way to it that is outside every piece of work which nothing waits for. */
    private static Location startOf(Step effect, Span handler) {
        Region outermost = handler.regions(Region.Form.ASYNC).stream()
                .filter(work -> work.has(effect) && !work.isJoinedBy(handler.to()))
                .min(Comparator.comparingInt(Region::from))
                .orElse(effect.regions().get(0));
        return outermost.node().is(Kind.FUNCTION)
                ? handler.pathTo(effect).stream()
                        .filter(step -> step.index() < outermost.from())
                        .reduce((outer, inner) -> inner)
                        .map(Step::place)
                        .orElse(outermost.place())
                : outermost.is(Region.Form.ASYNC)
                        ? outermost.place()
                        : handler.pathTo(effect).get(0).place();
    }

    private static boolean timesOutByFailing(Step race, Consumer consumer) {
        return race.calls("ortimeout|get|result|after")
                || consumer.handler().steps().stream()
                        .anyMatch(step -> step.calls("reject") || Words.has(step.word(), "timeout(error|exception)"))
                || (race.node().words().contains("timeout")
                        && !race.node().words().contains("resolve"));
    }
}
