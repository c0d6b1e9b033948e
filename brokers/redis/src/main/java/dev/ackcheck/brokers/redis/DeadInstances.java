package dev.ackcheck.brokers.redis;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Ages what dead instances left pending, or else knows how long the target's own threshold will keep it. */
final class DeadInstances {
    // Past any usual threshold, for a target that compares idle times itself.
    private static final Duration LEAST_AGE = Duration.ofHours(1);

    private final Groups groups;
    private final RedisDriver driver;
    private final Set<Integer> dead = new HashSet<>();
    private @Nullable Instant unagedSince;

    DeadInstances(Groups groups, RedisDriver driver) {
        this.groups = groups;
        this.driver = driver;
    }

    void add(int instance) {
        dead.add(instance);
        unagedSince = Instant.now();
    }

    boolean timerRunning() {
        return unagedSince != null && Instant.now().isBefore(unagedSince.plus(groups.longestIdleAsked()));
    }

    Optional<String> fastForward() {
        Duration age = Collections.max(List.of(LEAST_AGE, groups.longestIdleAsked()));
        int aged = 0;
        for (Group group : groups.read()) {
            for (RedisDriver.Pending entry : driver.pending(group)) {
                boolean orphaned = groups.unacked(group, entry.id())
                        .map(held -> dead.contains(held.instance()))
                        .orElse(true);
                // XCLAIM would drop a deleted entry from the pending list, which is the target's job.
                if (orphaned
                        && !entry.owner().isEmpty()
                        && driver.entry(group.stream(), entry.id()).isPresent()) {
                    driver.age(group, entry, age);

                    aged++;
                }
            }
        }
        unagedSince = null;
        return aged == 0
                ? Optional.empty()
                : Optional.of("aged " + aged + " pending entry(s) to " + age.toMinutes()
                        + " min idle, with no change of owner");
    }
}
