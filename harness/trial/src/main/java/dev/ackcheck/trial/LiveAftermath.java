package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.sinks.HttpStandIn;

/** What the end of an instance leaves to do at the sinks and the broker. */
record LiveAftermath(HttpStandIn standIn, Session session, Outages outages, Journal journal, boolean realTime)
        implements Supervisor.Aftermath {
    @Override
    public void disconnect(int instance) {
        standIn.disconnect(instance);
        session.disconnect(instance);
    }

    @Override
    public void fastForward(int instance) {
        if (!realTime) {
            whenServing(() -> session.fastForward().ifPresent(how -> journal.add(new FastForwarded(instance, how))));
        }
    }

    @Override
    public void whenServing(Runnable step) {
        outages.whenServing(step);
    }
}
