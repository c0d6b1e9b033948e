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
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.scenarios.Stage;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import dev.ackcheck.trial.process.Chores;
import dev.ackcheck.trial.process.Environment;
import dev.ackcheck.trial.process.Readiness;
import dev.ackcheck.trial.process.Supervisor;
import dev.ackcheck.trial.sinks.HttpEffects;
import dev.ackcheck.trial.sinks.HttpStandIn;
import dev.ackcheck.trial.sinks.LogSink;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The stage with a real broker and real processes on it. One thread drives it. */
final class LiveStage implements Stage, Supervisor.Aftermath, AutoCloseable {
    private static final Duration TICK = Duration.ofMillis(20);

    private final TrialPlan plan;
    private final Target target;
    private final Journal journal;
    private final ScratchFolder folder = new ScratchFolder();
    private final Holds holds = new Holds();
    private final Messages messages;
    private final HttpEffects httpEffects;
    private final HttpStandIn standIn;
    private final Supervisor supervisor;
    private @Nullable Session session;
    private @Nullable Environment environment;

    LiveStage(TrialPlan plan, Journal journal) {
        this.plan = plan;
        this.journal = journal;
        target = plan.target();
        messages = new Messages(
                target.consumes().message(), plan.seed(), body -> Chores.encode(plan.target(), folder, body));
        httpEffects = new HttpEffects(target, journal, messages);
        supervisor = new Supervisor(
                target, journal, new LogSink(target.effects(), journal, messages), plan.logFile(), plan.input(), this);
        standIn = new HttpStandIn(httpEffects, journal, supervisor::instanceAt);
    }

    void open(Broker broker) {
        session = broker.open(plan.topology(), new TrialWire(journal, messages, supervisor, holds));
        environment = new Environment(
                target, folder, session, standIn.listen(target.http().listen()));
        Chores.setUp(target, environment, plan.logFile());
    }

    /** Stops the target, and records where its messages are. */
    void finish() {
        supervisor.stopAll();
        if (history().has(Sent.class) && !history().has(Spoiled.class)) {
            whereabouts().of(session().remains(), history()).forEach(journal::add);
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
        Readiness readiness = supervisor.start(environment());
        await(history -> {
            if (readiness.reached(history)) {
                return true;
            }
            // After a passed control, a long wait is the broker's doing, such as a session timeout.
            if (plan.isControl()) {
                readiness.giveUpIfHopeless(history);
            }
            return false;
        });
        journal.add(new BecameReady(readiness.instance()));
    }

    @Override
    public void kill() {
        supervisor.killAll();
    }

    @Override
    public void disconnect(int instance) {
        standIn.disconnect(instance);
        session().disconnect(instance);
    }

    @Override
    public void fastForward(int instance) {
        if (!plan.realTime()) {
            session().fastForward().ifPresent(how -> journal.add(new FastForwarded(instance, how)));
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
        return messages.poison(target.consumes().poison().get(index));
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
    public Hold holdEffect(String message, String effect, int letThrough) {
        return httpEffects.hold(message, effect, letThrough);
    }

    @Override
    public void failEffect(String message, String effect) {
        httpEffects.fail(message, effect);
    }

    @Override
    public boolean copiesCanRace() {
        return session().copiesCanRace(target.consumes().message().key() != null);
    }

    @Override
    public boolean within(Duration limit, Predicate<History> condition) {
        long end = journal.millis() + limit.toMillis();
        return condition.test(await(condition.or(history -> journal.millis() >= end)));
    }

    @Override
    public void require(Predicate<History> condition, String missed) {
        if (!within(target.limits().drain(), condition)) {
            throw new Obstacle(Cause.FAULT_DID_NOT_LAND, missed + " If the target is only slow, raise limits.drain.");
        }
    }

    @Override
    public void settle(Predicate<History> seenEnough) {
        String sentinel = message(Role.SENTINEL);
        send(List.of(sentinel));
        await(seenEnough.or(new Settling(plan, journal, session(), whereabouts(), sentinel)::over));
    }

    @Override
    public void withdraw(String reason) {
        journal.add(new Withdrawn(reason));
    }

    /** Every wait goes through here, so that each supervises the target and respects the trial's limit. */
    private History await(Predicate<History> condition) {
        while (true) {
            supervisor.restartExited(environment());
            History history = history();
            history.first(Spoiled.class).ifPresent(spoiled -> {
                throw new Obstacle(spoiled.cause(), spoiled.detail());
            });
            if (condition.test(history)) {
                return history;
            }
            if (journal.millis() > target.limits().trial().toMillis()) {
                throw new Obstacle(
                        Cause.TIMED_OUT,
                        "The play did not end within " + target.limits().trial().toSeconds()
                                + " s. Raise limits.trial.");
            }
            try {
                journal.awaitMore(history, TICK);
            } catch (InterruptedException e) {
                throw new CancellationException();
            }
        }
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
                opened) {
            supervisor.close();
        }
    }
}
