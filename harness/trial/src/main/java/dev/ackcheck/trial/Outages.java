package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Interruption;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.trial.journal.Journal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes the trial's broker away and gives it back. What needs the broker meanwhile is put off. */
final class Outages {
    private final Broker broker;
    private final Session session;
    private final Journal journal;
    private final List<Runnable> putOff = new ArrayList<>();
    private @Nullable Interruption current;
    private long beganAt;

    Outages(Broker broker, Session session, Journal journal) {
        this.broker = broker;
        this.session = session;
        this.journal = journal;
    }

    void begin(Outage how) {
        journal.add(new BrokerInterrupted(how));
        current = Interruption.begin(broker, session, how);
        beganAt = journal.millis();
    }

    boolean underWay() {
        return current != null;
    }

    void whenServing(Runnable step) {
        if (underWay()) {
            putOff.add(step);
        } else {
            step.run();
        }
    }

    /** For a trial that was cut short. A server that is left paused would hang the next, so it is ended. */
    void abandon() {
        if (underWay()) {
            broker.server().close();
        }
    }

    /** Does nothing if the broker is there. */
    void end() {
        Interruption ending = current;
        if (ending != null) {
            current = null;
            ending.end();
            journal.add(new BrokerRecovered(journal.millis() - beganAt));
            putOff.forEach(Runnable::run);
            putOff.clear();
        }
    }
}
