package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import dev.ackcheck.runtime.spi.Refusal;
import dev.ackcheck.scenarios.Bulk;
import dev.ackcheck.scenarios.Calls;
import dev.ackcheck.scenarios.EffectFaults;
import dev.ackcheck.scenarios.Instances;
import dev.ackcheck.scenarios.Letters;
import dev.ackcheck.scenarios.OddMessages;
import dev.ackcheck.scenarios.Outlook;
import dev.ackcheck.scenarios.StoreFaults;
import dev.ackcheck.scenarios.WaitingStage;
import dev.ackcheck.scenarios.Window;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.ThreadDumps;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** The stage with a real broker and real processes on it. One thread drives it. */
final class LiveStage extends WaitingStage {
    private static final Duration DUMP_LIMIT = Duration.ofSeconds(5);

    private final TrialPlan plan;
    private final Target target;
    private final Journal journal;
    private final Rig rig;
    private final LiveClock clock;
    private final Bulk bulk;
    private final Letters letters;
    private boolean announced;

    LiveStage(TrialPlan plan, Journal journal, Rig rig, LiveClock clock) {
        super(clock, plan.known().limits());
        this.plan = plan;
        this.journal = journal;
        this.rig = rig;
        target = plan.target();
        this.clock = clock;
        bulk = new LiveBulk(journal, rig);
        letters = new LiveLetters(journal, rig);
    }

    @Override
    protected Outlook outlook() {
        return new LiveOutlook(plan, rig);
    }

    @Override
    protected void abortTriggers() {
        rig.triggers.abort();
    }

    @Override
    public void start() {
        start(false);
    }

    @Override
    public void startStandby() {
        start(true);
    }

    /** In the order listed, since one may create the tables of the next. */
    private void start(boolean standby) {
        boolean first = !history().has(Started.class);
        rig.supervisor.next().forEach(program -> start(program, standby));
        if (first && plan.captured()) {
            rig.startCapture();
        }
    }

    @Override
    public void startRelay() {
        start(target.relay().orElseThrow(), true);
        int newest = history()
                .events(Started.class)
                .mapToInt(Started::instance)
                .max()
                .orElseThrow();
        require(
                history -> history.events(Queried.class).anyMatch(query -> query.instance() == newest),
                "A further relay sent the database no statement.");
    }

    private void start(Program program, boolean standby) {
        rig.supervisor.start(program, rig.environment());
        awaitReady(program, standby);
    }

    private void awaitReady(Program program, boolean standby) {
        rig.supervisor.readiness(program, standby).ifPresent(readiness -> {
            // After a passed control, a long wait is the broker's doing, such as a session timeout.
            clock.until(history -> plan.isScouting()
                    ? history.has(Subscribed.class) || readiness.reached(history, true)
                    : readiness.reached(history, plan.isControl()));
            journal.add(new BecameReady(readiness.instance()));
        });
    }

    @Override
    public void terminate() {
        rig.supervisor.terminate(instance -> true);
    }

    @Override
    public void kill() {
        rig.triggers.killProgram();
        rig.supervisor.kill(instance -> true);
        if (target.programs().isEmpty()) {
            // No instance owns the connections of a trigger's program.
            rig.session().disconnect(0);
            rig.stores.disconnect(0);
        }
    }

    @Override
    public void cutConnections() {
        rig.session().cut(() -> journal.add(new ConnectionsCut()));
    }

    @Override
    public void dumpThreads() {
        ThreadDumps dumps = new ThreadDumps(plan.logFile());
        int before = dumps.count();
        if (ThreadDumps.request(rig.supervisor.processes())) {
            await(
                    "a thread dump",
                    new Window(DUMP_LIMIT, DUMP_LIMIT, WaitEnd.QUIET),
                    history -> dumps.count() > before);
        }
    }

    @Override
    public String message(Role role) {
        Incident incident = plan.focus().incident();
        if (role != Role.SUBJECT || incident == null || rig.messages.hasIncident()) {
            return rig.messages.wellFormed(role);
        }
        rig.messages.adopt(incident);
        plan.focus().course().times().forEach((effect, times) -> journal.add(new Due(incident.id(), effect, times)));
        return incident.id();
    }

    @Override
    public OddMessages odd() {
        return rig.messages;
    }

    @Override
    public void enter(String message) {
        if (plan.known().triggered()) {
            prepare(List.of(message));
            rig.triggers.fire(message, rig.environment(), rig.supervisor.triggerPort(), rig.stores::trigger);
        } else {
            send(List.of(message));
        }
    }

    private void prepare(List<String> ids) {
        if (ids.stream().map(rig.messages::roleOf).anyMatch(Set.of(Role.SUBJECT, Role.POISON)::contains)) {
            announceFault();
        }
        ids.forEach(rig.stores::beforeEntry);
    }

    @Override
    public void send(List<String> ids, IntUnaryOperator lanes) {
        prepare(ids);
        publish(IntStream.range(0, ids.size())
                .mapToObj(place -> rig.messages.nextCopy(ids.get(place), lanes.applyAsInt(place)))
                .toList());
    }

    @Override
    public void sendToNextLane(String id) {
        publish(List.of(rig.messages.nextCopy(id)));
    }

    private void publish(List<Outgoing> batch) {
        batch.stream()
                .map(Outgoing::stamp)
                .forEach(stamp ->
                        journal.add(new Sent(stamp.message(), stamp.copy(), rig.messages.roleOf(stamp.message()))));
        batch.forEach(message -> rig.survey.payloadOf(message.body().remaining()));
        rig.session().send(batch);
    }

    /** Here all is up and nothing is held yet, so no timer of the target's or the broker's runs during a pause. */
    private void announceFault() {
        Consumer<String> pause = plan.focus().pause();
        if (pause != null && !announced) {
            announced = true;
            clock.standStill(() -> pause.accept(rig.describe()));
        }
    }

    @Override
    public Hold hold(HoldPoint point, String message) {
        return rig.holds.place(point, message);
    }

    @Override
    public EffectFaults effects() {
        return rig.sinks.gates();
    }

    @Override
    public Calls calls() {
        return new LiveCalls(plan, journal, rig);
    }

    @Override
    public StoreFaults stores() {
        return rig.stores;
    }

    @Override
    public Instances instances() {
        return new LiveInstances(target, rig);
    }

    @Override
    public Bulk bulk() {
        return bulk;
    }

    @Override
    public Letters letters() {
        return letters;
    }

    @Override
    public void interruptBroker(Outage how) {
        announceFault();
        rig.outages().begin(how);
    }

    @Override
    public void recoverBroker() {
        rig.outages().end();
        if (history().since(BrokerRecovered.class).has(Started.class)) {
            target.programs().forEach(program -> awaitReady(program, false));
        }
    }

    @Override
    public boolean sourceExists() {
        return rig.session().sourceExists();
    }

    @Override
    public boolean copiesCanRace() {
        return rig.session().copiesCanRace(target.message().key() != null);
    }

    @Override
    public void refuse(Refusal refusal) {
        rig.holds.place(refusal);
    }
}
