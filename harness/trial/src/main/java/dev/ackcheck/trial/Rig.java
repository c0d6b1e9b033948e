package dev.ackcheck.trial;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.os.ScratchFolder;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Holds;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Chores;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.process.Triggers;
import dev.ackcheck.trial.sinks.HttpStandIn;
import dev.ackcheck.trial.sinks.Sinks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The servers, sinks and processes of one trial, from their start to their end. */
final class Rig implements AutoCloseable {
    final Messages messages;
    final Holds holds = new Holds();
    final Sinks sinks;
    final Triggers triggers;
    final Supervisor supervisor;

    private final TrialPlan plan;
    private final Target target;
    private final Journal journal;
    private final ScratchFolder folder = new ScratchFolder();
    private final HttpStandIn standIn;
    private @Nullable Session session;
    private @Nullable Outages outages;
    private @Nullable Environment environment;

    Rig(TrialPlan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
        target = plan.target();
        messages = new Messages(target, plan.seed(), body -> Chores.encode(plan.target(), folder, body));
        sinks = new Sinks(target, journal, messages);
        triggers = new Triggers(target, journal, messages, plan.logFile());
        supervisor = new Supervisor(target, journal, sinks.lines(), plan.logFile(), plan.input(), this::aftermath);
        standIn = new HttpStandIn(sinks.calls(), journal, supervisor::instanceAt);
    }

    void open(Broker broker) {
        Chores.checkOwnPort(target);
        session = broker.open(plan.topology(), new TrialWire(journal, messages, supervisor, holds, sinks.publishes()));
        outages = new Outages(broker, session, journal);
        environment = new Environment(
                target, folder, session, standIn.listen(target.http().listen()));
        Chores.setUp(target, environment, plan.logFile());
    }

    /** What has to go on while a script waits. */
    void upkeep() {
        triggers.collect();
        supervisor.restartExited(environment());
        if (!outages().underWay() && !triggers.idPending()) {
            sinks.publishes().readIfDue(session());
        }
    }

    /** What is up, for someone with a debugger. */
    String describe() {
        return supervisor.processes().stream()
                .map(process -> "process " + process.pid() + "  "
                        + process.info().commandLine().orElse("") + "\n")
                .collect(joining("", "", "broker  " + session().url() + "\noutput  " + plan.logFile()));
    }

    /** Stops the target, and records where its messages are. */
    void finish() {
        triggers.close();
        if (outages != null) {
            outages.end();
        }
        supervisor.stopAll();
        if (journal.history().has(Event.Origin.class) && !journal.history().has(Spoiled.class)) {
            sinks.publishes().read(session());
            whereabouts()
                    .of(plan.triggered() ? List.of() : session().remains(), journal.history())
                    .forEach(journal::add);
        }
    }

    private Supervisor.Aftermath aftermath() {
        return new LiveAftermath(standIn, session(), outages(), journal, plan.realTime());
    }

    Whereabouts whereabouts() {
        return new Whereabouts(plan.topology(), plan.outlets(), environment().scratch(), messages);
    }

    Outages outages() {
        return requireNonNull(outages);
    }

    Session session() {
        return requireNonNull(session);
    }

    Environment environment() {
        return requireNonNull(environment);
    }

    @Override
    public void close() {
        Session opened = session;
        try (folder;
                standIn;
                opened;
                supervisor;
                triggers) {
            if (outages != null) {
                outages.abandon();
            }
        }
    }
}
