package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule that asks one question of each layer of retries. */
abstract class RetryRule extends Rule {
    RetryRule(String defectClass, Oracle oracle, String event, String fix) {
        super(defectClass, oracle, event, fix);
    }

    abstract Optional<Finding> check(Retry retry, Inventory inventory);

    @Override
    public final Stream<Finding> check(Inventory inventory) {
        return inventory.retries().stream()
                .flatMap(retry ->
                        inventory
                                .facts()
                                .repository()
                                .attempt(retry.place().path(), () -> check(retry, inventory))
                                .stream()
                                .map(found -> {
                                    Effect call = retry.remoteCall()
                                            .orElse(retry.effects().get(0));
                                    if (!retry.policy().isEmpty() && Words.is(defectClass(), "RT-[123]")) {
                                        found.causedBy(inventory
                                                        .facts()
                                                        .repository()
                                                        .serviceOf(retry.place().path()) + " " + retry.policy());
                                    }
                                    return found.of(retry)
                                            .harming(retry.radius())
                                            .and(retry.place(), "the retry")
                                            .and(call.step().place(), "what it repeats")
                                            .through(call.step());
                                }));
    }
}
