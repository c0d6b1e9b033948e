package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Radius;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class BlockedRenewal extends ConsumerRule {
    private static final String BLOCKS =
            "(?!read|write|exists|mkd|l?stat|unlink|rm|append|open|close|copy|rename|access|realpath|chmod|cp|run|start|full|trigger|queue|schedule)\\w+Sync";

    BlockedRenewal() {
        super(
                "MQ-6",
                Oracle.V296,
                "The work blocks the event loop for longer than the lock.",
                "Run it asynchronously, in a worker thread, or in a sandboxed processor.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        return consumer.handler().steps().stream()
                .filter(step -> consumer.is(Key.RENEWS, true)
                        && step.language().isScript()
                        && !(consumer.get(Key.LEASE).number() >= 600_000))
                .filter(step -> (Words.is(step.name(), BLOCKS)
                                && !step.callee().function().marked("async")
                                && !step.is(Step.Form.WRITE))
                        || step.node().spelled().equals("Atomics.wait"))
                .findFirst()
                .map(step -> Finding.at(
                                consumer.siteOf(step),
                                step.node().spelled() + " blocks the event loop that renews the lock.")
                        .and(step.place(), "what blocks")
                        .resting(consumer.get(Key.LEASE))
                        .harming(consumer.mainEffect().map(Effect::radius).orElse(Radius.DATA)));
    }
}
