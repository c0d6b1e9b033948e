package dev.ackcheck.brokers.celery;

import dev.ackcheck.brokers.resp.JobLists;
import dev.ackcheck.brokers.resp.SessionOnLists;
import dev.ackcheck.brokers.resp.SessionOnRedis;
import dev.ackcheck.brokers.spi.Letter;
import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.runtime.relay.Tap;
import dev.ackcheck.runtime.resp.Connection;
import dev.ackcheck.runtime.spi.Wire;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One trial's queues, and the tasks that its workers hold. What reads the tap's state runs on the tap's thread. */
record CelerySession(Connection redis, Tap tap, JobLists lists, Unacked unacked, Topology topology)
        implements SessionOnLists {
    private static final Tasks FORMAT = new Tasks();
    private static final String RESTORED = "put a dead worker's tasks back in their queue";

    static Session open(Connection redis, int serverPort, Topology topology, Wire wire) {
        JobLists lists = new JobLists(redis, topology, wire, FORMAT);
        Unacked unacked = new Unacked(redis);
        return new CelerySession(
                redis,
                SessionOnRedis.openTap(
                        redis,
                        serverPort,
                        topology,
                        wire,
                        link -> new CeleryCommands(link, wire, FORMAT, lists, unacked)),
                lists,
                unacked,
                topology);
    }

    /** Celery takes this before any setting. */
    @Override
    public Map<String, String> environment() {
        return Map.of("CELERY_BROKER_URL", url());
    }

    @Override
    public List<Setup> survey() {
        return redis.memoryBound();
    }

    @Override
    public List<Letter> deadLetters() {
        return lists.deadLetters();
    }

    @Override
    public long backlog() {
        return tap.call(
                () -> lists.waiting() + unacked.all().filter(Unacked.Taken::due).count());
    }

    @Override
    public List<Remnant> remains() {
        return tap.call(() -> Stream.concat(
                        lists.remains(unacked::owns).stream(),
                        unacked.all().map(taken -> new Remnant(taken.stamps, FORMAT.queueOf(taken.key), Place.WAITING)))
                .toList());
    }

    @Override
    public void disconnect(int instance) {
        tap.disconnect(instance);
        onTap(() -> unacked.died(instance));
    }

    @Override
    public void cut(Runnable first) {
        tap.cut(first);
        onTap(() -> unacked.closeGap(instance -> true));
    }

    @Override
    public Optional<String> fastForward() {
        return tap.call(() -> {
            List<Unacked.Taken> abandoned = unacked.abandoned();
            unacked.restore(abandoned);
            return Optional.of(RESTORED).filter(any -> !abandoned.isEmpty());
        });
    }

    /** The timeout is an hour by default, and a worker looks for what has passed it only every 100 s. */
    @Override
    public void skipWaitsPast(Duration horizon, Consumer<Skip> told) {
        List<Unacked.Taken> expired = tap.call(unacked::expired);
        if (!expired.isEmpty()) {
            told.accept(
                    new Skip("put back the tasks whose timeout was up, as a worker's next look would", Duration.ZERO));
            onTap(() -> unacked.restore(expired));
        }
        tap.call(() -> unacked.leftAfter(horizon)).ifPresent(left -> {
            told.accept(new Skip(RESTORED, left));
            onTap(() -> {
                lists.age(left);
                unacked.restore(unacked.abandoned());
            });
        });
    }

    @Override
    public boolean timerRunning() {
        return tap.call(() -> !unacked.abandoned().isEmpty());
    }

    private void onTap(Runnable step) {
        tap.call(() -> {
            step.run();
            return true;
        });
    }
}
