package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.scenarios.Instances;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** The broker, sinks, store and processes of one simulated trial. */
final class World implements Instances {
    final Model model;
    final Delays delays;
    final VirtualClock clock;
    final ModelMessages messages = new ModelMessages();
    final SplittableRandom jitter;
    final ModelBroker broker;
    final ModelGates gates;
    final ModelSinks sinks;
    final ModelStore store;
    final ModelBulk bulk;
    private final boolean realTime;
    private final List<Instance> started = new ArrayList<>();
    private final Set<String> unanswered = new LinkedHashSet<>();

    World(Model model, Delays delays, VirtualClock clock, boolean realTime) {
        this.model = model;
        this.delays = delays;
        this.clock = clock;
        this.realTime = realTime;
        jitter = new SplittableRandom(delays.millis().values().stream().reduce(0L, Long::sum));
        broker = new ModelBroker(this, clock);
        gates = new ModelGates(this, clock);
        sinks = new ModelSinks(this, clock);
        store = new ModelStore(this, clock);
        bulk = new ModelBulk(this);
    }

    List<Instance> running() {
        return started.stream().filter(Instance::isAlive).toList();
    }

    Instance newest() {
        return started.get(started.size() - 1);
    }

    /** {@link Hold#releaseAfter} would wait in real time. */
    Hold holdFor(Duration time) {
        Hold hold = new Hold();
        clock.after(time.toMillis(), hold::release);
        return hold;
    }

    /** Returns whether the queue accepted it. */
    boolean send(String message) {
        int copy = messages.nextCopy(message);
        clock.record(new Sent(message, copy, messages.roleOf(message)));
        return broker.offer(new ModelBroker.Copy(message, copy, false));
    }

    void trigger(String message) {
        clock.record(new Triggered(message, messages.roleOf(message)));
        unanswered.add(message);
        if (model.entrance == Model.Entrance.CHANGE) {
            answerTrigger(message, Reply.SUCCESS);
            store.change(message);
        } else {
            Instance producer = running().get(0);
            producer.work(new Job(producer, message, null), model.handler);
        }
    }

    void answerTrigger(String message, Reply reply) {
        if (unanswered.remove(message)) {
            clock.record(new TriggerAnswered(message, reply, reply.name()));
        }
    }

    void abortTriggers() {
        List.copyOf(unanswered).forEach(message -> answerTrigger(message, Reply.UNKNOWN));
    }

    void cutConnections() {
        clock.record(new ConnectionsCut());
        for (Instance instance : running()) {
            instance.loseConnection();
            List.copyOf(instance.requests).stream()
                    .filter(request -> model.effects.get(request.name) == Model.Sink.EVENT)
                    .forEach(Request::hangUp);
        }
    }

    /** All die before any death is followed up. */
    void kill(List<Instance> doomed) {
        doomed.forEach(Instance::stop);
        doomed.forEach(instance -> clock.record(new Killed(instance.number)));
        doomed.forEach(this::bury);
    }

    void bury(Instance instance) {
        List.copyOf(instance.requests).forEach(Request::hangUp);
        broker.died(instance, realTime);
        bulk.requeue();
        abortTriggers();
    }

    /** Records where the messages are, as the end of a live trial does. */
    void finish() {
        abortTriggers();
        store.keys().forEach(clock::record);
        broker.remains().forEach(clock::record);
    }

    @Override
    public int lanes() {
        return 0;
    }

    @Override
    public int launch(Hold connections) {
        started.add(new Instance(this, started.size() + 1, connections));
        return started.size();
    }

    @Override
    public void terminate(int instance) {
        started.get(instance - 1).sigterm();
    }

    @Override
    public void kill(int instance) {
        kill(running().stream().filter(one -> one.number == instance).toList());
    }
}
