package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Cue.ConnectionWithheld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.runtime.spi.Hold;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** One process of a model target. */
final class Instance {
    private static final long LEAST_PERIOD = 400;

    final World world;
    final int number;
    final Set<Request> requests = new LinkedHashSet<>();
    private final List<Job> jobs = new ArrayList<>();
    private final Set<String> finished = new HashSet<>();
    private boolean alive = true;
    private boolean working = true;
    private boolean connected;
    private boolean draining;

    Instance(World world, int number, Hold door) {
        this.world = world;
        this.number = number;
        world.clock.record(new Started(number));
        after(5 + world.delays.of(Slot.START), () -> {
            if (door.active()) {
                world.clock.record(new ConnectionWithheld(number));
            }
            door.onRelease(() -> after(1, this::begin));
        });
    }

    private void begin() {
        connect(Long.MAX_VALUE);
        world.model.loops.forEach(this::loop);
    }

    private void loop(Step round) {
        after(LEAST_PERIOD + world.delays.of(Slot.SWEEP), () -> round.run(new Job(this, "", null), any -> loop(round)));
    }

    private void connect(long givesUpAt) {
        if (world.clock.millis() > givesUpAt) {
            return;
        }
        if (world.broker.isAway()) {
            reconnect(givesUpAt);
        } else {
            connected = true;
            world.broker.connected(this);
        }
    }

    private void reconnect(long givesUpAt) {
        after(LEAST_PERIOD + world.delays.of(Slot.RECONNECT), () -> connect(givesUpAt));
    }

    void loseConnection() {
        if (connected) {
            connected = false;
            reconnect(
                    world.model.is(Model.Trait.STOPS_RECONNECTING)
                            ? world.clock.millis() + world.delays.of(Slot.GIVE_UP)
                            : Long.MAX_VALUE);
        }
    }

    /** Its timers die with it. */
    void after(long millis, Runnable action) {
        world.clock.after(millis, () -> {
            if (working) {
                action.run();
            }
        });
    }

    void work(Job job, Step step) {
        jobs.add(job);
        step.run(job, result -> {
            jobs.remove(job);
            finished.add(job.message());
            world.broker.dispatch();
            if (draining && jobs.isEmpty()) {
                exitSoon();
            }
        });
    }

    void sigterm() {
        Model.OnSigterm reaction = world.model.onSigterm;
        world.clock.record(new Terminated(number));
        draining = reaction == Model.OnSigterm.DRAINS;
        working = reaction != Model.OnSigterm.DROPS_ITS_WORK;
        if (!draining || jobs.isEmpty()) {
            exitSoon();
        }
    }

    private void exitSoon() {
        world.clock.after(1 + world.delays.of(Slot.EXIT), () -> {
            if (alive) {
                world.clock.record(new Exited(number, 0));
                stop();
                world.bury(this);
            }
        });
    }

    void stop() {
        alive = false;
        working = false;
        connected = false;
    }

    boolean isAlive() {
        return alive;
    }

    boolean isConnected() {
        return connected;
    }

    long deliveriesInHand() {
        return jobs.stream().filter(job -> job.copy() != null).count();
    }

    boolean hasRoom() {
        return connected && working && !draining && deliveriesInHand() < world.model.concurrency;
    }

    boolean isAt(String message) {
        return jobs.stream().anyMatch(job -> job.message().equals(message));
    }

    boolean hasFinished(String message) {
        return finished.contains(message);
    }
}
