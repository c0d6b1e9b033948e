package dev.ackcheck.benchmark;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import java.util.BitSet;
import java.util.function.Predicate;

/** The time in a play that no harness could save. A millisecond counts once, whatever overlaps in it. */
final class Floor {
    private final History history;
    private final BitSet millis = new BitSet();

    private Floor(History history) {
        this.history = history;
    }

    static double secondsOf(History history) {
        Floor floor = new Floor(history);
        history.entries().forEach(floor::add);
        return floor.millis.cardinality() / 1000.0;
    }

    private void add(Entry<?> entry) {
        Event event = entry.event();
        if (event instanceof Started start) {
            until(entry, end -> end instanceof BecameReady ready && ready.instance() == start.instance());
        } else if (event instanceof Delivered delivery) {
            until(
                    entry,
                    end -> end instanceof Killed
                            || ((end instanceof Acked || end instanceof AckWithheld || end instanceof Rejected)
                                    && ((Event.AboutMessage) end).message().equals(delivery.message())));
        } else if (event instanceof Triggered trigger) {
            until(
                    entry,
                    end -> end instanceof TriggerAnswered answer
                            && answer.message().equals(trigger.message()));
        } else if (event instanceof BrokerInterrupted) {
            until(entry, BrokerRecovered.class::isInstance);
        } else if (event instanceof Settled settled) {
            millis.set((int) (entry.millis() - settled.quietMillis()), (int) entry.millis());
        }
    }

    private void until(Entry<?> start, Predicate<Event> ends) {
        history.after(start.seq()).entries().stream()
                .filter(entry -> ends.test(entry.event()))
                .findFirst()
                .ifPresent(end -> millis.set((int) start.millis(), (int) end.millis()));
    }
}
