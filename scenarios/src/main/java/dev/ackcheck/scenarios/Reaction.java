package dev.ackcheck.scenarios;

import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.function.Supplier;

/** What the HTTP stand-in does with one call. */
public sealed interface Reaction {
    Reaction SERVE = new Serve();
    Reaction UNAVAILABLE = new Fail(503);

    record Serve() implements Reaction {}

    /** Answers with this status, and applies nothing. */
    record Fail(int status) implements Reaction {}

    /** Answers 429, with a Retry-After that is a number of seconds or the date that they lead to. */
    record Throttle(long seconds, boolean asDate) implements Reaction {}

    /** Resets the connection, and applies nothing. */
    record Reset() implements Reaction {}

    /** Applies nothing and gives no answer, so that the caller times out. After this long it resets the connection. */
    record Hang(Duration time) implements Reaction {}

    /** Applies the call and gives no answer. When the hold is released, it resets the connection. */
    record Silence(Hold until) implements Reaction {}

    /** Waits first. A call whose caller hangs up meanwhile is discarded. */
    record Delay(Duration time, Reaction then) implements Reaction {}

    /** Waits as a delay does, and only then decides. */
    record Await(Hold until, Supplier<Reaction> then) implements Reaction {}
}
