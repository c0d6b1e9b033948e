package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.history.Cue.NotAccepted;
import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.scenarios.Bulk;
import java.util.stream.IntStream;

/** Filler. A bounded queue holds each piece; a backlog is only counted, and a model takes it in with {@link #FETCH}. */
final class ModelBulk implements Bulk {
    static final Step FETCH = Steps.doing(job -> job.world().bulk.fetch(job));
    private static final int BODY_BYTES = 100;
    private static final long IDLE_MEMORY = 50L << 20;

    private final World world;
    private long loaded;
    private long inFlight;
    private long calling;

    ModelBulk(World world) {
        this.world = world;
    }

    private void fetch(Job job) {
        long most = world.model.is(Model.Trait.FETCHES_ALL) ? loaded : Math.min(loaded, world.model.concurrency);
        long taken = most - inFlight;
        inFlight = most;
        job.instance().after(1 + job.delay(Slot.BEFORE_EFFECT), () -> calling += taken);
    }

    /** What a dead process had goes back to the queue. */
    void requeue() {
        inFlight = 0;
        calling = 0;
    }

    @Override
    public boolean fill(int count) {
        loaded += count;
        return world.model.whenFull == Model.WhenFull.UNBOUNDED
                || IntStream.range(0, count)
                        .allMatch(piece -> world.broker.offer(new ModelBroker.Copy("filler", 1, false)));
    }

    @Override
    public void offer(String message) {
        if (!world.send(message)) {
            world.clock.record(new NotAccepted(message));
        }
    }

    @Override
    public int bodyBytes() {
        return BODY_BYTES;
    }

    @Override
    public Sampled sample() {
        Sampled sample = new Sampled(loaded, inFlight, calling, 0, IDLE_MEMORY + inFlight * BODY_BYTES, 0);
        world.clock.record(sample);
        return sample;
    }

    @Override
    public long hungUp() {
        return 0;
    }

    @Override
    public Resumed sinceKill() {
        return new Resumed(calling, 0, false);
    }
}
