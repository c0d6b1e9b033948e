package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import java.util.function.Predicate;

/** A trial's time and its record: the real ones, or a simulation's. */
public interface Clock {
    /** Since the trial began. */
    long millis();

    History history();

    void record(Event event);

    /** Keeps the trial going until the condition holds, and returns the history in which it did. It ends a trial that is past its limit. */
    History until(Predicate<History> condition);
}
