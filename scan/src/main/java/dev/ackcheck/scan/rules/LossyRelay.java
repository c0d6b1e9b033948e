package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Effects;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

final class LossyRelay extends ProducerRule {
    LossyRelay() {
        super(
                "DW",
                Oracle.V301,
                "The relay dies or its send fails, or a transaction commits late.",
                "Select the rows that are not marked, and mark each only once the broker has confirmed it.");
    }

    static boolean isOutbox(Effect effect) {
        return Words.has(effect.what(), "(?i)outbox") || effect.step().on("outbox");
    }

    /** By its name, or because it sends the rows that it reads. */
    static boolean isRelay(Step send, Inventory inventory) {
        return send.regions().stream()
                        .filter(loop -> loop.is(Region.Form.LOOP))
                        .flatMap(loop -> loop.source().nearest(4).stream())
                        .flatMap(rows -> rows.maker().flatMap(inventory.effects()::of).stream())
                        .anyMatch(read -> read.is(Effect.Medium.DATABASE)
                                && Words.has(read.words(), "event|message|pending|unsent|unpublished"))
                || Words.has(
                        Words.split(send.trace().root().place().path() + " " + send.file()) + " "
                                + Effects.namesAround(send),
                        "outbox|relay");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        Step send = producer.step();
        boolean relays = isRelay(send, inventory);
        List<Effect> all = inventory
                .effects()
                .in(new Span(send.trace(), 0, send.trace().steps().size()))
                .stream()
                .filter(effect -> effect.is(Effect.Medium.DATABASE))
                .toList();
        // Where the outbox is known by its name, a write to another table marks nothing.
        boolean nameless = relays && all.stream().noneMatch(LossyRelay::isOutbox);
        List<Effect> stores = all.stream()
                .filter(effect -> isOutbox(effect) || (nameless && effect.change() != Effect.Change.ADDS))
                .toList();
        Optional<Finding> early = stores.stream()
                .filter(mark -> mark.changes()
                        && mark.change() != Effect.Change.ADDS
                        && mark.step().reaches(send)
                        && mark.step().bodies().stream().noneMatch(body -> body.has(send))
                        && !sameTransaction(mark.step(), send))
                // To save a row that was not read is to add it.
                .filter(mark -> !mark.step().calls("save.*")
                        || stores.stream()
                                .anyMatch(read -> !read.changes() && read.step().reaches(mark.step())))
                .filter(mark -> stores.stream().noneMatch(later -> later.changes() && send.reaches(later.step())))
                .findFirst()
                .map(mark -> Finding.at(
                        DualWrite.parting(mark.step(), send), "A row is marked or removed before its event is sent."));
        Optional<Finding> blind = stores.stream()
                .filter(mark -> mark.changes() && send.reaches(mark.step()) && producer.is(Key.AWAITED, false))
                .findFirst()
                .map(mark -> Finding.at(
                        DualWrite.parting(mark.step(), send), "A row is marked though its send may yet fail."));
        Optional<Finding> cursor = stores.stream()
                .filter(read -> !read.changes() && read.step().reaches(send))
                .filter(read -> Words.has(
                                read.step().arguments().all().stream()
                                        .map(Value::sketch)
                                        .collect(Collectors.joining(" ")),
                                "(?i)where\\s+\\w*\\.?(id|seq\\w*|created_at|position)\\s*>")
                        || Words.has(read.step().word(), "idgreaterthan"))
                .findFirst()
                .map(read -> Finding.at(
                        read.step().place(),
                        "The relay follows a cursor, which passes a row that commits after a later one."));
        return early.or(() -> cursor).or(() -> blind).map(found -> found.and(send.place(), "the send"));
    }

    private static boolean sameTransaction(Step mark, Step send) {
        return Failures.transactionOf(mark).isPresent()
                && Failures.transactionOf(mark).equals(Failures.transactionOf(send));
    }
}
