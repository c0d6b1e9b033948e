package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.inventory.Key;
import dev.ackcheck.scan.inventory.Retry;
import dev.ackcheck.scan.inventory.Setting;
import java.util.Map;
import java.util.Optional;

final class NoBackoff extends RetryRule {
    private static final Map<String, String> SUMMARIES = Map.of(
            Retry.NONE, "Each retry follows at once.",
            Retry.FIXED, "Each retry waits the same time, so callers that failed together come back together.",
            Retry.GROWING, "The waits have no jitter, so callers that failed together come back together.");

    NoBackoff() {
        super(
                "RT-3",
                Oracle.V305,
                "The other side is overloaded or away, and many callers fail at once.",
                "Wait longer each time, by a random part, and honour Retry-After.");
    }

    @Override
    Optional<Finding> check(Retry retry, Inventory inventory) {
        Setting backoff = retry.get(Key.BACKOFF);
        return retry.remoteCall()
                .map(call -> SUMMARIES.get(backoff.value()))
                .map(summary -> Finding.at(backoff, retry.place(), summary));
    }
}
