package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Producer;
import dev.ackcheck.scan.inventory.Span;
import dev.ackcheck.scan.syntax.Kind;
import java.util.Optional;

final class UnawaitedSend extends ProducerRule {
    UnawaitedSend() {
        super(
                "MQ-7",
                Oracle.V297,
                "The broker is slow or away, or the process ends first.",
                "Wait for the send's result before reporting success.");
    }

    @Override
    Optional<Finding> check(Producer producer, Inventory inventory) {
        Step step = producer.step();
        // In a helper that returns its promise, the line that drops that is the caller's.
        Location place = Producer.letGo(step)
                .flatMap(work -> step.callers().stream()
                        .filter(caller -> caller.index() < work.from()
                                && (work.node().is(Kind.FUNCTION)
                                        || caller.result() == step.result()
                                        || (work.to() > step.index() + 1 && caller.index() + 1 == work.from())))
                        .reduce((outer, inner) -> inner))
                .map(Step::place)
                .orElse(producer.get(Key.AWAITED).sources().stream().findFirst().orElse(step.place()));
        boolean partOfMore = Producer.letGo(step).stream()
                .flatMap(work -> inventory.effects().in(Span.of(work)).stream())
                .anyMatch(effect -> effect.changes() && !effect.is(Effect.Medium.BROKER));
        return producer.is(Key.AWAITED, false)
                        && !partOfMore
                        && RacedSend.raceOf(step).isEmpty()
                ? Optional.of(Finding.at(place, "Nothing looks at whether this send succeeded.")
                        .and(step.place(), "the send"))
                : Optional.empty();
    }
}
