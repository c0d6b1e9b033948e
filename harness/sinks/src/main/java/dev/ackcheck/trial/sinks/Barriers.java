package dev.ackcheck.trial.sinks;

import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** The holds that a script has placed on effects. */
final class Barriers {

    private interface Barrier {
        Optional<Hold> stopsNextCall(int instance);
    }

    private final Map<EffectKey, Barrier> placed = new ConcurrentHashMap<>();

    Hold after(EffectKey key, int letThrough) {
        Hold hold = new Hold();
        AtomicInteger left = new AtomicInteger(letThrough);
        placed.put(key, instance -> Optional.of(hold).filter(it -> it.active() && left.getAndDecrement() <= 0));
        return hold;
    }

    Hold once(EffectKey key, int letThrough) {
        Hold hold = new Hold();
        AtomicInteger left = new AtomicInteger(letThrough);
        placed.put(key, instance -> Optional.of(hold).filter(it -> it.active() && left.getAndDecrement() == 0));
        return hold;
    }

    /** Delays the first call for each key, if it is by the instance that called first. */
    Hold delay(List<EffectKey> keys, Duration delay) {
        Hold all = new Hold();
        AtomicReference<@Nullable Integer> slowed = new AtomicReference<>();
        keys.forEach(key -> placed.put(key, instance -> {
            slowed.compareAndSet(null, instance);
            if (!all.active() || !Objects.equals(slowed.get(), instance)) {
                return Optional.empty();
            }
            placed.remove(key);
            Hold call = new Hold();
            all.onRelease(call::release);
            call.releaseAfter(delay);
            return Optional.of(call);
        }));
        return all;
    }

    /** Counts a call, and returns the hold that it must wait for. */
    Optional<Hold> stopping(int instance, List<EffectKey> keys) {
        return keys.stream()
                .flatMap(key ->
                        Optional.ofNullable(placed.get(key))
                                .flatMap(barrier -> barrier.stopsNextCall(instance))
                                .stream())
                .findFirst();
    }
}
