package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a checker needs to know beside the events.
 *
 * @param oracle null for a control run or a twin
 * @param attempts the target's {@code limits.attempts}
 * @param horizonMillis how long work may stay undone; 0 in a quick trial
 */
public record Terms(
        String target,
        @Nullable Oracle oracle,
        Play play,
        List<EffectTerms> effects,
        int attempts,
        boolean critical,
        Pace pace,
        long horizonMillis) {

    /**
     * One declared effect.
     *
     * @param expected applications per message, or 0 in a control run that is to learn it
     * @param observedOnly whether the sink only watches, so that what it misses may yet have happened
     */
    public record EffectTerms(String name, int expected, boolean observedOnly) {}
}
