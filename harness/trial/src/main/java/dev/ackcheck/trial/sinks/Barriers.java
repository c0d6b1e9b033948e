package dev.ackcheck.trial.sinks;

import dev.ackcheck.brokers.spi.Hold;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** The holds that a script has placed on effects. */
final class Barriers {
    /** One effect of one message. */
    record Key(String message, String effect) {}

    private interface Barrier {
        Optional<Hold> stopsNextCall();
    }

    private final Map<Key, Barrier> placed = new ConcurrentHashMap<>();

    Hold after(Key key, int letThrough) {
        Hold hold = new Hold();
        AtomicInteger left = new AtomicInteger(letThrough);
        placed.put(key, () -> Optional.of(hold).filter(it -> it.active() && left.getAndDecrement() <= 0));
        return hold;
    }

    Hold once(Key key, Duration limit) {
        Hold hold = new Hold();
        placed.put(key, () -> {
            placed.remove(key);
            CompletableFuture.delayedExecutor(limit.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                    .execute(hold::release);
            return Optional.of(hold).filter(Hold::active);
        });
        return hold;
    }

    /** Counts a call, and returns the hold that it must wait for. */
    Optional<Hold> stopping(List<Key> keys) {
        return keys.stream()
                .flatMap(key -> Optional.ofNullable(placed.get(key)).flatMap(Barrier::stopsNextCall).stream())
                .findFirst();
    }
}
