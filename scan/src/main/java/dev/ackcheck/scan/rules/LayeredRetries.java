package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Setting;
import dev.ackcheck.scan.inventory.Span;
import java.util.Optional;

final class LayeredRetries extends RetryRule {
    private static final String RETRYING_SDK = "aws-sdk|boto3|awssdk|aws\\.";

    LayeredRetries() {
        super("RT-4", Oracle.V306, "The other side keeps failing.", "Retry in one layer, and turn the others off.");
    }

    @Override
    Optional<Finding> check(Retry outer, Inventory inventory) {
        Optional<Finding> nested = inventory.retries().stream()
                .filter(inner -> inner != outer
                        && !inner.redelivers()
                        && inner.remoteCall().isPresent()
                        && encloses(outer, inner))
                .filter(inner -> Failures.end(inner.remoteCall().orElseThrow().step(), outer.body())
                        .filter(caught -> !isOwnCatch(caught, outer))
                        .isEmpty())
                .findFirst()
                .map(inner -> Finding.at(
                                outer.place(), "It retries work that retries by itself" + product(outer, inner) + ".")
                        .resting(inner.get(Key.ATTEMPTS))
                        .and(inner.place(), "the inner retry"));
        return nested.or(() -> outer.effects().stream()
                .filter(call -> !outer.redelivers()
                        && call.step().on(RETRYING_SDK)
                        && !(call.step()
                                        .options()
                                        .get("(total)?max(attempts|retries)")
                                        .number()
                                        .orElse(3)
                                <= 1))
                .findFirst()
                .map(call -> Finding.at(outer.place(), "It retries a call of the AWS SDK, which retries by itself.")
                        .resting(Setting.byDefault("", "the AWS SDKs make at least 3 attempts"))));
    }

    private static boolean encloses(Retry outer, Retry inner) {
        Span span = outer.body();
        boolean same = span.equals(inner.body());
        return span.trace() == inner.body().trace()
                && span.from() <= inner.body().from()
                && span.to() >= inner.body().to()
                && !outer.place().equals(inner.place())
                && (!same
                        || outer.redelivers()
                        || outer.place().line() < inner.place().line());
    }

    /** A loop's own catch is how it retries. */
    private static boolean isOwnCatch(Region caught, Retry outer) {
        return (caught.place().path().equals(outer.place().path())
                        && caught.outward().stream()
                                .noneMatch(region -> region.is(Region.Form.CALL)
                                        && region.from() > outer.body().from())
                        && outer.client().equals(Retry.BY_HAND))
                || caught.steps().stream().anyMatch(step -> step.calls("retry"));
    }

    private static String product(Retry outer, Retry inner) {
        double calls =
                outer.get(Key.ATTEMPTS).number() * inner.get(Key.ATTEMPTS).number();
        return Double.isFinite(calls) ? ", which makes up to " + (long) calls + " calls" : "";
    }
}
