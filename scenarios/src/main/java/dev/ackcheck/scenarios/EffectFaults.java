package dev.ackcheck.scenarios;

import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.List;

/** What a script can do to the target's effects. */
public interface EffectFaults {

    /** Lets this many calls of the effect for this message through, and keeps the rest unapplied and unanswered. */
    Hold hold(String message, String effect, int letThrough);

    /** Keeps only the first call. */
    Hold holdFirst(String message, String effect);

    /** Until it is released, delays each of these calls by the instance that is the first to make one. */
    Hold slowOneInstance(List<String> messages, List<String> effects, Duration delay);

    /** Applies every call for this message, and keeps back the answer to the last. */
    Hold holdLastAnswer(String message);

    /** Applies every call, and keeps back the answer to the one after this many. */
    Hold holdAnswer(String message, String effect, int letThrough);

    /** Applies every call, and breaks the connection of the one after this many, unless this is released first. */
    Hold dropAnswer(String message, String effect, int letThrough);

    /** Keeps every publish to this effect's destination from the broker, whichever message it carries. */
    Hold holdPublishes(String effect);

    /** Keeps every call of these effects, whichever message it is for. */
    Hold holdAll(List<String> effects);

    /** Leaves what the target publishes in the broker, and so uncounted. */
    Hold leaveUnread();

    /** Lets this many of the message's steps of this name through, and keeps the rest from their server. */
    Hold holdStep(String message, String step, int letThrough);

    /** Lets every such step apply, and keeps back the answer to the one after this many. */
    Hold holdStepAnswer(String message, String step, int letThrough);

    /** Fails this effect of this message, until this is released. */
    Hold fail(String message, String effect);

    /** Fails the next call of this effect for any of these messages. */
    void failOnce(List<String> messages, String effect);
}
