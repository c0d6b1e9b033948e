package dev.ackcheck.trial.sinks;

import dev.ackcheck.runtime.spi.Hold;
import java.util.function.Supplier;

/** What becomes of a call next. */
sealed interface Outcome permits Answer, Outcome.Wait, Outcome.Cut {
    /** Exactly one of the two actions is run: the first on release, or the second if the caller hangs up before. */
    record Wait(Hold hold, Supplier<Outcome> then, Runnable abandoned) implements Outcome {}

    /** The connection ends with no answer. */
    enum Cut implements Outcome {
        CLOSE,
        RESET
    }
}
