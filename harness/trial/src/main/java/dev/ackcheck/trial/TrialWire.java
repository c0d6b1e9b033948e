package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Holds;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.brokers.spi.Wire;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Supervisor;
import java.util.List;

/** Connects a tap to its trial. */
record TrialWire(Journal journal, Messages messages, Supervisor supervisor, Holds holds) implements Wire {
    @Override
    public void saw(Event event) {
        journal.add(event);
    }

    @Override
    public int instanceAt(int clientPort) {
        return supervisor.instanceAt(clientPort);
    }

    @Override
    public List<Stamp> messagesIn(byte[] body, String envelope) {
        return messages.namedIn(body, envelope).stream()
                .map(message -> new Stamp(message, 0))
                .toList();
    }
}
