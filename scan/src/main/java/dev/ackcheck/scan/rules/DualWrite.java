package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Effects;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

final class DualWrite extends ProducerRule {
    DualWrite() {
        super(
                "DW",
                Oracle.V300,
                "The process dies, or one of the two fails, between the write and the send.",
                "Write the event to an outbox table in the same transaction, and let a relay send it.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        Step send = producer.step();
        if (send.regions().stream().anyMatch(region -> region.is(Region.Form.CATCH))
                || Words.has(Words.split(producer.queue().text()), "\\b(dl[qt]|dead|retry)\\b")) {
            return Optional.empty();
        }

        Region unit = send.regions().stream()
                .filter(region -> region.is(Region.Form.ROOT)
                        || (region.is(Region.Form.CALLBACK)
                                && region.owners().stream().noneMatch(DualWrite::runsInPlace)))
                .findFirst()
                .orElseThrow();
        List<Effect> stores = inventory.effects().in(Span.of(unit)).stream()
                .filter(effect -> effect.is(Effect.Medium.DATABASE))
                .toList();
        if (stores.stream().anyMatch(LossyRelay::isOutbox) || LossyRelay.isRelay(send, inventory)) {
            return Optional.empty();
        }
        return stores.stream()
                .filter(write -> write.changes()
                        && write.radius() != Radius.CACHE
                        && (write.step().reaches(send) || send.reaches(write.step())))
                .filter(write -> write.step().regionsApartFrom(send).stream()
                        .noneMatch(region -> region.is(Region.Form.CALLBACK)
                                && region.owners().stream().noneMatch(DualWrite::runsInPlace)))
                .min(Comparator.comparingInt(write -> Math.abs(write.step().index() - send.index())))
                .filter(write -> matters(producer, write) && !isMadeGood(write, send, inventory))
                .map(write -> Finding.at(
                                parting(send, write.step()),
                                write.what() + " and this send can come apart, with no outbox between them.")
                        .and(parting(write.step(), send), "the write")
                        .and(send.place(), "the send")
                        .causedBy(
                                isJob(producer)
                                        ? send.place()
                                                + producer.queue().text()
                                                + send.argument(0).text()
                                        : parting(send, write.step()))
                        .harming(Collections.min(List.of(write.radius(), producer.radius())))
                        .through(write.step()));
    }

    /** A consumer that fails is run again and then makes both, unless the write has it skip the repeat. */
    private static boolean isMadeGood(Effect write, Step send, Inventory inventory) {
        return inventory.consumers().stream()
                .filter(consumer -> consumer.handler().has(send))
                .anyMatch(consumer -> !write.step().reaches(send)
                        || Failures.transactionOf(send).isPresent()
                        || Guard.of(consumer.handler(), write, inventory.effects()).stream()
                                .flatMap(guard -> guard.lookups().stream())
                                .noneMatch(lookup ->
                                        lookup.step().receiver() == write.step().receiver() || lookup.changes()));
    }

    private static boolean runsInPlace(Step owner) {
        return Words.has(
                owner.word(), "transaction|commit|atomic|^with|^then|each|^map|^execute|^run|^use|^let|retry|tx");
    }

    /** A job queue is used after most writes, for work that can be had again. Only one that is sent too early, or for much, is told. */
    private static boolean matters(Producer producer, Effect write) {
        boolean early = Failures.transactionOf(producer.step()).isPresent()
                && producer.step().regions().stream()
                        .flatMap(region -> region.owners().stream())
                        .noneMatch(owner -> owner.word().contains("commit"));
        boolean recomputes = Words.has(
                Effects.namesAround(producer.step()) + " "
                        + Words.split(producer.queue().text()),
                "\\b(gather\\w*|index\\w*|refresh|warm|crawl\\w*|fetch|sync|recalc\\w*)\\b");
        boolean grave = producer.radius().compareTo(Radius.PEOPLE) <= 0
                || write.radius() == Radius.MONEY
                || Words.has(write.words(), "\\b(orders?|bookings?|subscriptions?)\\b");
        return !isJob(producer) || early || (grave && !recomputes);
    }

    private static boolean isJob(Producer producer) {
        return Words.is(producer.broker(), "celery|sidekiq|bullmq");
    }

    /** The line that leads to one step, in the last function that has both. */
    static Location parting(Step step, Step other) {
        return step.callers().stream()
                .filter(caller -> caller.bodies().stream().noneMatch(body -> body.has(other)))
                .findFirst()
                .orElse(step)
                .place();
    }
}
