package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Guard;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Keys;
import dev.ackcheck.scan.inventory.Retry;
import java.util.Optional;

final class UnsafeRetry extends RetryRule {
    UnsafeRetry() {
        super(
                "RT-5",
                Oracle.V307,
                "The call is applied, and its answer is lost or late.",
                "Send one idempotency key with every attempt, made before the first.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        return Effect.gravest(retry.effects().stream()
                        .filter(call -> !retry.redelivers()
                                && call.isRemote()
                                && call.change() == Effect.Change.ADDS
                                && isExposed(call, retry, inventory))
                        // In a handler, a fresh key is one cause with the duplicate that it allows.
                        .filter(call -> Keys.of(call).isEmpty()
                                || inventory.consumers().stream().noneMatch(consumer -> consumer.effects()
                                        .contains(call))))
                .map(call -> Keys.of(call)
                        .flatMap(key -> Keys.freshIn(key.value(), retry.body()))
                        .map(fresh -> Finding.at(
                                fresh.place(), "Each attempt of " + call.what() + " has a new idempotency key."))
                        .orElseGet(() -> Finding.at(
                                retry.body().siteOf(call.step()),
                                call.what() + " is retried with no idempotency key.")));
    }

    static boolean isExposed(Effect call, Retry retry, Inventory inventory) {
        return Keys.of(call)
                        .map(key -> Keys.freshIn(key.value(), retry.body()).isPresent())
                        .orElse(true)
                && Guard.of(retry.body(), call, inventory.effects()).isEmpty();
    }
}
