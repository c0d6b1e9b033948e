package dev.ackcheck.scenarios;

import java.time.Duration;
import java.util.function.IntFunction;

/** What a script can do with the calls that a target makes. */
public interface Calls {
    /** Gives each call of this effect for this message a reaction, by its number from 0. It is asked on another thread. */
    void script(String message, String effect, IntFunction<Reaction> reactions);

    /** Makes a subject that has this long, which may be negative, and may overstay by the margin. */
    String budgeted(Duration budget, Duration margin);

    /** Puts how late the machine runs timers on record, until the trial ends. */
    void measureNoise();

    /** The trigger's caller gives up. */
    void hangUp();
}
