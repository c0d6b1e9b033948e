package dev.ackcheck.trial;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.os.ScratchFolder;
import dev.ackcheck.brokers.spi.Broker;
import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.brokers.spi.Holds;
import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.scenarios.EffectFaults;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Chores;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.process.Triggers;
import dev.ackcheck.trial.sinks.HttpStandIn;
import dev.ackcheck.trial.sinks.Sinks;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The stage with a real broker and real processes on it. One thread drives it. */
final class LiveStage implements Stage, AutoCloseable {

    private final TrialPlan plan;
    private final Target target;
    private final Journal journal;
    private final ScratchFolder folder = new ScratchFolder();
    private final Holds holds = new Holds();
    private final Messages messages;
    private final Sinks sinks;
    private final Triggers triggers;
    private final Clock clock;
    private final HttpStandIn standIn;
    private final Supervisor supervisor;
    private @Nullable Session session;
    private @Nullable Outages outages;
    private @Nullable Environment environment;

    LiveStage(TrialPlan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
        target = plan.target();
        messages = new Messages(target.message(), plan.seed(), body -> Chores.encode(plan.target(), folder, body));
        sinks = new Sinks(target, journal, messages);
        triggers = new Triggers(target, journal, messages, plan.logFile());
        clock = new Clock(journal, target.limits().trial(), this::upkeep);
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

    /** Stops the target, and records where its messages are. */
    void finish() {
        triggers.close();
        if (outages != null) {
            outages.end();
        }
        supervisor.stopAll();
        if (history().has(Event.Origin.class) && !history().has(Spoiled.class)) {
            sinks.publishes().read(session());
            whereabouts()
                    .of(plan.triggered() ? List.of() : session().remains(), history())
                    .forEach(journal::add);
        }
    }

    String lastOutput() {
        return supervisor.lastOutput();
    }

    @Override
    public History history() {
        return journal.history();
    }

    @Override
    public void start() {
        start(false);
    }

    @Override
    public void startStandby() {
        start(true);
    }

    private void start(boolean standby) {
        if (target.run() != null) {
            supervisor.start(environment());
            awaitReady(standby);
        }
    }

    private void awaitReady(boolean standby) {
        supervisor.readiness(standby).ifPresent(readiness -> {
            // After a passed control, a long wait is the broker's doing, such as a session timeout.
            clock.await(history -> readiness.reached(history, plan.isControl()));
            journal.add(new BecameReady(readiness.instance()));
        });
    }

    @Override
    public void terminate() {
        supervisor.terminateAll();
    }

    @Override
    public void kill() {
        triggers.killProgram();
        supervisor.killAll();
        if (target.run() == null) {
            // No instance owns the connections of a trigger's program.
            session().disconnect(0);
        }
    }

    @Override
    public String message(Role role) {
        return messages.wellFormed(role);
    }

    @Override
    public String malformedMessage() {
        return messages.malformed();
    }

    @Override
    public String declaredPoison(int index) {
        return messages.poison(requireNonNull(target.consumes()).poison().get(index));
    }

    @Override
    public String slowMessage(Duration work) {
        return messages.slow(requireNonNull(requireNonNull(target.consumes()).slow()), work);
    }

    @Override
    public String trigger(Role role) {
        return triggers.fire(role, environment(), supervisor.newestPort());
    }

    @Override
    public void send(List<String> ids) {
        publish(ids.stream().map(id -> messages.nextCopy(id, false)).toList());
    }

    @Override
    public void sendToNextLane(String id) {
        publish(List.of(messages.nextCopy(id, true)));
    }

    private void publish(List<Outgoing> batch) {
        batch.stream()
                .map(Outgoing::stamp)
                .forEach(stamp ->
                        journal.add(new Sent(stamp.message(), stamp.copy(), messages.roleOf(stamp.message()))));
        session().send(batch);
    }

    @Override
    public Hold hold(HoldPoint point, String message) {
        return holds.place(point, message);
    }

    @Override
    public EffectFaults effects() {
        return sinks;
    }

    @Override
    public void interruptBroker(Outage how) {
        outages().begin(how);
    }

    @Override
    public void recoverBroker() {
        outages().end();
        if (history().since(BrokerRecovered.class).has(Started.class)) {
            awaitReady(false);
        }
    }

    @Override
    public boolean sourceExists() {
        return session().sourceExists();
    }

    @Override
    public boolean copiesCanRace() {
        return session().copiesCanRace(target.message().key() != null);
    }

    @Override
    public boolean within(Duration limit, Predicate<History> condition) {
        return clock.within(limit, condition);
    }

    @Override
    public void require(Predicate<History> condition, String missed) {
        if (!within(target.limits().drain(), condition)) {
            throw new Obstacle(Cause.FAULT_DID_NOT_LAND, missed + " If the target is only slow, raise limits.drain.");
        }
    }

    @Override
    public void settle(Predicate<History> seenEnough) {
        String sentinel = plan.triggered() ? trigger(Role.SENTINEL) : message(Role.SENTINEL);
        if (!plan.triggered()) {
            send(List.of(sentinel));
        }
        clock.await(seenEnough.or(new Settling(plan, journal, session(), whereabouts(), sentinel)::over));
    }

    @Override
    public void noteStall(Duration quiet) {
        journal.add(new Stalled(quiet.toMillis()));
    }

    @Override
    public void withdraw(String reason) {
        journal.add(new Withdrawn(reason));
    }

    private void upkeep() {
        triggers.collect();
        supervisor.restartExited(environment());
        if (!outages().underWay() && !triggers.idPending()) {
            sinks.publishes().readIfDue(session());
        }
    }

    private Supervisor.Aftermath aftermath() {
        return new LiveAftermath(standIn, session(), outages(), journal, plan.realTime());
    }

    private Outages outages() {
        return requireNonNull(outages);
    }

    private Whereabouts whereabouts() {
        return new Whereabouts(plan.topology(), plan.outlets(), environment().scratch(), messages);
    }

    private Session session() {
        return requireNonNull(session);
    }

    private Environment environment() {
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
