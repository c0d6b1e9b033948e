package dev.ackcheck.trial;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.spec.Access;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Authority;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.sinks.Sinks;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;

/** Connects a tap to its trial. */
record TrialWire(
        Network network,
        Journal journal,
        Messages messages,
        Supervisor supervisor,
        Holds holds,
        Sinks sinks,
        Survey survey,
        Access access,
        String server)
        implements Wire {
    @Override
    public Optional<Hold> publishing(
            int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
        return sinks.publishes().leaving(instance, destinations, stamps, content);
    }

    @Override
    public Optional<Hold> stepArrived(int instance, Step step) {
        return sinks.gates().holdsStep(instance, step);
    }

    @Override
    public Optional<Hold> stepApplied(int instance, Step step) {
        return sinks.gates().holdsStepAnswer(instance, step);
    }

    @Override
    public List<String> namedOrKeyedIn(String text) {
        return messages.namedOrKeyedIn(text);
    }

    @Override
    public void sawRecurring(Event event) {
        sinks.recurring().note(event);
    }

    @Override
    public void saw(Event event) {
        journal.add(event);
    }

    @Override
    public int instanceAt(int clientPort) {
        return supervisor.instanceAt(clientPort);
    }

    @Override
    public boolean isOwnUser(int clientPort) {
        return supervisor.owners().isOwnUser(clientPort);
    }

    @Override
    public void learnt(Setup fact) {
        // Only a control's survey goes on record, and the advice for a lost publish depends on this.
        if (fact instanceof Setup.PublishesUnconfirmed && journal.terms().oracle() == Oracle.V297) {
            sawRecurring(fact);
        }
        survey.learnt(fact);
    }

    @Override
    public boolean follows(String message) {
        return messages.fillerNumber(message) < 0;
    }

    @Override
    public List<Stamp> messagesIn(byte[] body, String envelope) {
        survey.payloadOf(body.length);
        return messages.namedIn(body, envelope).stream()
                .map(message -> new Stamp(message, 0))
                .toList();
    }

    @Override
    public Wire of(String other) {
        return new TrialWire(network, journal, messages, supervisor, holds, sinks, survey, access, other);
    }

    @Override
    public Optional<SSLContext> tls() {
        return access.tls().contains(server) ? Optional.of(Authority.serving(access.hosts())) : Optional.empty();
    }

    @Override
    public void lacksTls() {
        journal.add(new Setup.WantsTls(server));
        journal.add(new Spoiled(
                Cause.TAP_FAILED,
                "The target began TLS with a server that offers none. Add tls: true under " + server + "."));
    }

    @Override
    public String password() {
        return access.password();
    }

    @Override
    public Map<Integer, Integer> consumerPorts() {
        return supervisor.consumerPorts();
    }
}
