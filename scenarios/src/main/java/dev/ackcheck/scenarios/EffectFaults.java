package dev.ackcheck.scenarios;

import dev.ackcheck.brokers.spi.Hold;
import java.time.Duration;

/** What a script can do to the target's effects. */
public interface EffectFaults {
    /** Lets this many calls of the effect for this message through, and keeps the rest unapplied and unanswered. */
    Hold hold(String message, String effect, int letThrough);

    /** Keeps only the first call, until it is released or the limit has passed since it came. */
    Hold slow(String message, String effect, Duration limit);

    /** Applies every call for this message, and keeps back the answer to the last. */
    Hold holdLastAnswer(String message);

    /** Keeps every publish to a declared destination from the broker. */
    Hold holdPublishes();

    /** Fails this effect of this message, for ever. */
    void fail(String message, String effect);
}
