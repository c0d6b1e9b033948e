package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import java.util.Optional;

final class RepeatedSteps extends RetryRule {
    RepeatedSteps() {
        super(
                "RT-6",
                Oracle.V308,
                "A later step fails.",
                "Retry only the step that failed, or give each step a key or a checkpoint of its own.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        return Effect.gravest(retry.effects().stream()
                        .filter(early -> early.change() == Effect.Change.ADDS
                                && !early.is(Effect.Medium.BROKER)
                                && UnsafeRetry.isExposed(early, retry, inventory)
                                && laterThan(early, retry).isPresent()))
                .map(early -> {
                    Effect late = laterThan(early, retry).orElseThrow();
                    return Finding.at(
                                    DualWrite.parting(early.step(), late.step()),
                                    "When " + late.what() + " fails, the retry repeats " + early.what() + ".")
                            .resting(retry.get(Key.ATTEMPTS))
                            .and(DualWrite.parting(late.step(), early.step()), "the later step")
                            .about(early);
                });
    }

    /** A write in a transaction that the failure rolls back is not repeated. */
    private static Optional<Effect> laterThan(Effect early, Retry retry) {
        return retry.effects().stream()
                .filter(late -> late.changes()
                        && (late.isRemote() || late.is(Effect.Medium.BROKER))
                        && early.step().reaches(late.step()))
                .filter(late -> !(early.is(Effect.Medium.DATABASE)
                        && Failures.transactionOf(early.step()).isPresent()
                        && Failures.transactionOf(early.step()).equals(Failures.transactionOf(late.step()))))
                .filter(late -> late.step().catches().stream()
                        .filter(retry.body()::has)
                        .filter(Failures::isBroad)
                        .noneMatch(caught -> !caught.other().orElse(caught).has(early.step())
                                && !Failures.throwsOn(caught)
                                && caught.steps().stream().noneMatch(step -> step.calls("retry"))))
                .findFirst();
    }
}
