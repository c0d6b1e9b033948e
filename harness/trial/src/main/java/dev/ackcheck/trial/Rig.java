package dev.ackcheck.trial;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Setup.QueueGuessed;
import dev.ackcheck.oracles.history.Setup.Shares;
import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Storage.CountedTables;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.spi.Holds;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Wire;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Gauge;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.journal.Neighbours;
import dev.ackcheck.trial.process.Commands;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.process.HostNames;
import dev.ackcheck.trial.process.OwnNetwork;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.process.Triggers;
import dev.ackcheck.trial.sinks.HttpStandIn;
import dev.ackcheck.trial.sinks.MailSink;
import dev.ackcheck.trial.sinks.Sinks;
import dev.ackcheck.trial.stores.LiveDatabase;
import dev.ackcheck.trial.stores.Servers;
import dev.ackcheck.trial.stores.TrialStores;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The servers, sinks and processes of one trial, from their start to their end. */
final class Rig implements AutoCloseable {

    private static final long LEAST_FREE_BYTES = 4L << 20;

    final Messages messages;
    final Holds holds = new Holds();
    final Sinks sinks;
    final Triggers triggers;
    final Supervisor supervisor;
    final TrialStores stores;
    final Gauge gauge;
    final NoiseMeter noise;
    final Survey survey = new Survey();

    // File systems may round a time down to the second.
    private final long beganAt = System.currentTimeMillis() - 1000;
    private final TrialPlan plan;
    private final Target target;
    private final Journal journal;
    private final ScratchFolder folder = new ScratchFolder();
    private final HttpStandIn standIn;
    private final MailSink mail;
    private final Wire wire;
    private final LongWaits longWaits;
    private final Neighbours.Seat seat;
    private final Network network;
    private final Servers servers;
    private @Nullable Session session;
    private @Nullable Outages outages;
    private @Nullable Environment environment;

    Rig(TrialPlan plan, Journal journal, Servers servers) {
        this.servers = servers;
        this.plan = plan;
        this.journal = journal;
        target = plan.target();
        network = plan.isolated() ? new OwnNetwork() : Network.SHARED;
        seat = plan.neighbours().seat();
        messages = new Messages(target, plan.seed(), seat, body -> Commands.encode(plan.target(), folder, body));
        gauge = new Gauge(messages, target.outputs());
        journal.countFillerIn(gauge);
        noise = new NoiseMeter(journal);
        sinks = Sinks.of(target, journal, messages, plan.known().anonymous());
        triggers = new Triggers(target, journal, messages, sinks.complaints(), plan.logFile());
        supervisor =
                new Supervisor(target, network, journal, sinks.lines(), plan.logFile(), plan.input(), this::aftermath);
        wire = new TrialWire(network, journal, messages, supervisor, holds, sinks, survey, target.access(), "broker");
        standIn = new HttpStandIn(sinks.calls(), wire.of("http"), journal);
        mail = new MailSink(target, journal, messages, sinks, wire.of("smtp"));
        longWaits = new LongWaits(journal, plan);
        stores = new TrialStores(
                new TrialStores.Setting(
                        target,
                        journal,
                        messages,
                        sinks,
                        // What a script holds is held at the broker's tap alone.
                        new TrialWire(
                                network,
                                journal,
                                messages,
                                supervisor,
                                new Holds(),
                                sinks,
                                survey,
                                target.access(),
                                ""),
                        message -> messages.isIncident(message)
                                ? plan.focus().course()
                                : plan.known().usual()),
                this::environment);
    }

    void open() {
        Commands.checkOwnPort(target, network);
        HostNames.leadHere(target.access().hosts(), plan.isolated());
        session = servers.broker().open(plan.topology(), wire);
        outages = new Outages(servers.broker(), session, journal);
        Map<String, String> placeholders = new HashMap<>(stores.open(servers));
        placeholders.putAll(network.enter(mail::listen));
        environment = new Environment(
                target, network, folder, session, standIn.listen(target.http().listen()), placeholders);
        if (target.consumes() != null && target.consumes().guessed()) {
            journal.add(new QueueGuessed());
        }
        if (target.stores().database() != null) {
            journal.add(new CountedTables(List.copyOf(new TreeSet<>(LiveDatabase.effectTables(target)))));
        }
        Commands.setUp(target, environment, plan.logFile());
    }

    void startCapture() {
        stores.capture(
                servers.programs(),
                session().ownPort(),
                plan.logFile().resolveSibling(plan.logFile().toFile().getName().replaceFirst("log$", "debezium.log")));
    }

    /** What has to go on while a script waits. */
    void upkeep() {
        supervisor.checkOutput();
        noteMixUp();
        triggers.collect();
        supervisor.restartExited(environment());
        stores.countIfDue();
        if (!outages().underWay()) {
            longWaits.skipIfDue(session(), stores);
        }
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
        // A server that cannot write blocks or refuses, and the target would get the blame.
        if (folder.path().toFile().getUsableSpace() < LEAST_FREE_BYTES) {
            journal.add(new Spoiled(
                    Cause.BROKER_UNAVAILABLE,
                    "The disk of the temporary folder is full. Make space in "
                            + folder.path().getParent() + ", and run again."));
        }
        noise.close();
        triggers.close();
        if (outages != null) {
            outages.end();
        }
        boolean sound =
                journal.history().has(Event.Origin.class) && !journal.history().has(Spoiled.class);
        if (sound && plan.isControl()) {
            Stream.concat(supervisor.outside(folder.path()), files().shared().stream())
                    .map(Shares::new)
                    .forEach(survey::learnt);
            survey.finish(session(), plan.topology()).forEach(journal::add);
        }
        supervisor.stopAll();
        noteMixUp();
        if (sound && plan.isScouting()) {
            stores.proposeEffects();
        }
        if (sound && !journal.history().has(Spoiled.class) && plan.accountsForMessages()) {
            stores.finish();
            noteFiles();
            sinks.publishes().read(session());
            new Whereabouts(plan.topology(), plan.known().outlets(), messages)
                    .of(plan.searchesBroker() ? session().remains() : List.of(), journal.history())
                    .forEach(journal::add);
        }
    }

    private void noteMixUp() {
        if (seat.mixedUp() && !journal.history().has(Spoiled.class)) {
            journal.add(
                    new Spoiled(
                            Cause.SHARED_STATE,
                            "A message of one trial turned up in another, so their targets share a file or a server. Keep such state under ${scratch}, or run with --jobs 1."));
        }
    }

    private void noteFiles() {
        if (files().scratchIsUsed()) {
            journal.add(new StoreUsed(Storage.FILES));
        }
        Work work = new Work(journal.history());
        if (!journal.history().sentAs(Role.values()).stream().allMatch(work::done)) {
            files().kept().filter(kept -> !work.done(kept.message())).forEach(journal::add);
        }
    }

    private Supervisor.Aftermath aftermath() {
        return new LiveAftermath(
                List.of(standIn::disconnect, mail::disconnect, stores::disconnect),
                session(),
                outages(),
                journal,
                plan.realTime());
    }

    WrittenFiles files() {
        return new WrittenFiles(
                environment().scratch(), environment().tmp(), target.folder(), plan.results(), beganAt, messages);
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
        try (seat;
                network;
                folder;
                standIn;
                mail;
                opened;
                stores;
                supervisor;
                triggers;
                noise) {
            if (outages != null) {
                outages.abandon();
            }
        }
    }
}
