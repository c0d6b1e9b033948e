package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Queried;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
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
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.scenarios.StoreFaults;
import dev.ackcheck.scenarios.WaitingStage;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The product's own waits, over a model's world. */
public final class SimulatedStage extends WaitingStage implements Outlook {
    private final World world;

    SimulatedStage(World world, PlayLimits limits) {
        super(world.clock, limits);
        this.world = world;
    }

    /** With the default limits, and a consumer that charges and then acks once it is started. */
    public static SimulatedStage ofAPlainConsumer(Pace pace) {
        Model model = Model.plain();
        Terms terms =
                ModelProfile.terms(null, Play.Kind.CONTROL.play(), new ModelProfile(model).effects(Map.of()), pace);
        VirtualClock clock = new VirtualClock(terms, ModelProfile.LIMITS.trial().patient());
        return new SimulatedStage(new World(model, Delays.NONE, clock, true), ModelProfile.LIMITS);
    }

    public VirtualClock clock() {
        return world.clock;
    }

    @Override
    public void start() {
        Hold open = new Hold();
        open.release();
        int number = world.launch(open);
        world.clock.until(history -> world.newest().isConnected());
        world.clock.record(new BecameReady(number));
    }

    @Override
    public void startStandby() {
        start();
    }

    @Override
    public void startRelay() {
        start();
        world.store.noteOnce(new Queried(world.newest().number));
    }

    @Override
    public void terminate() {
        world.running().forEach(Instance::sigterm);
    }

    @Override
    public void kill() {
        world.kill(world.running());
    }

    @Override
    public void cutConnections() {
        world.cutConnections();
    }

    @Override
    public void dumpThreads() {}

    @Override
    public String message(Role role) {
        return world.messages.wellFormed(role);
    }

    @Override
    public OddMessages odd() {
        return world.messages;
    }

    @Override
    public void enter(String message) {
        if (world.model.entrance == Model.Entrance.QUEUE) {
            world.send(message);
        } else {
            world.trigger(message);
        }
    }

    @Override
    public void send(List<String> messages, IntUnaryOperator lanes) {
        messages.forEach(world::send);
    }

    @Override
    public void sendToNextLane(String message) {
        world.send(message);
    }

    @Override
    public Hold hold(HoldPoint point, String message) {
        return (point == HoldPoint.ACK ? world.broker.heldAcks : world.broker.heldDeliveries)
                .computeIfAbsent(message, key -> new Hold());
    }

    @Override
    public EffectFaults effects() {
        return world.gates;
    }

    @Override
    public StoreFaults stores() {
        return world.store;
    }

    @Override
    public Instances instances() {
        return world;
    }

    @Override
    public Bulk bulk() {
        return world.bulk;
    }

    @Override
    public Letters letters() {
        return world.broker;
    }

    @Override
    public Calls calls() {
        return world.sinks;
    }

    @Override
    public void interruptBroker(Outage how) {
        world.broker.interrupt(how);
    }

    @Override
    public void recoverBroker() {
        world.broker.recover();
    }

    @Override
    public boolean sourceExists() {
        return true;
    }

    @Override
    public boolean copiesCanRace() {
        return true;
    }

    @Override
    protected void abortTriggers() {
        world.abortTriggers();
    }

    @Override
    protected Outlook outlook() {
        return this;
    }

    @Override
    public boolean consuming() {
        return world.model.consumes();
    }

    @Override
    public boolean oneAtATime() {
        return false;
    }

    @Override
    public long backlog() {
        return world.broker.backlog();
    }

    @Override
    public boolean waitsForBroker(History history) {
        return history.events(Subscribed.class).noneMatch(lane -> lane.instance() == world.newest().number)
                || world.broker.timerRunning();
    }

    @Override
    public boolean isDeadLetter(String destination) {
        return destination.equals(ModelBroker.DEAD);
    }

    @Override
    public boolean keepsFiles() {
        return false;
    }

    @Override
    public boolean inAFile(String message) {
        return false;
    }

    @Override
    public void refuse(Refusal refusal) {
        throw new UnsupportedOperationException("The model broker has no errors of its own.");
    }
}
