package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

final class UncappedRetry extends RetryRule {
    private static final int AS_GOOD_AS_ENDLESS = 1000;

    UncappedRetry() {
        super(
                "RT-2",
                Oracle.V304,
                "The other side stays down, or the request can never succeed.",
                "Stop after a few attempts or a deadline, and hand the failure on.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        // A consumer's own endless redelivery is MQ-3's.
        boolean own = !retry.redelivers() || Words.is(retry.client(), "celery|bull(mq)?|sidekiq");
        return retry.get(Key.ATTEMPTS).number() >= AS_GOOD_AS_ENDLESS
                        && own
                        && retry.effects().stream().anyMatch(effect -> effect.isRemote() || effect.changes())
                ? Optional.of(Finding.at(
                        retry.get(Key.ATTEMPTS), retry.place(), "The retries have no limit that would be reached."))
                : Optional.empty();
    }
}
