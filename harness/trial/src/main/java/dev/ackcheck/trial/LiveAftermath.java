package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.Supervisor;
import java.util.List;
import java.util.function.IntConsumer;

/** What the end of an instance leaves to do at the sinks and the broker. */
record LiveAftermath(List<IntConsumer> sinks, Session session, Outages outages, Journal journal, boolean realTime)
        implements Supervisor.Aftermath {
    @Override
    public void disconnect(int instance) {
        sinks.forEach(sink -> sink.accept(instance));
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
