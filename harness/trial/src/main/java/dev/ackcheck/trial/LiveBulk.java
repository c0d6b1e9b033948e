package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Outgoing;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Cue.NotAccepted;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Storage.StoreUsed;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Bulk;
import dev.ackcheck.trial.journal.FillerFactory;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.Usage;
import java.time.Duration;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Loads the source with filler, and measures the target under it. */
final class LiveBulk implements Bulk {
    private static final int BATCH = 5000;

    private final Journal journal;
    private final Rig rig;
    private @Nullable FillerFactory factory;
    private long loaded;

    LiveBulk(Journal journal, Rig rig) {
        this.journal = journal;
        this.rig = rig;
    }

    private FillerFactory factory() {
        if (factory == null) {
            factory = rig.messages.filler(journal.terms().play().notDue() ? Duration.ofDays(1) : Duration.ZERO);
            if (!factory.faithful()) {
                String reason =
                        "Bulk messages are made from one encoded body, so consumes.message.encode must leave ${id} and ${key} as they are, and add nothing that varies.";
                journal.add(new Blocked(reason));
                throw new Obstacle(Cause.FAULT_DID_NOT_LAND, reason);
            }
        }
        return factory;
    }

    @Override
    public boolean fill(int count) {
        return inBatches(count, size -> {
            int accepted = rig.session()
                    .offer(Stream.generate(factory()::next).limit(size).toList());
            loaded += accepted;
            return accepted;
        });
    }

    /** Redis counts a request against maxmemory, so only a single message that is refused shows a full queue. */
    static boolean inBatches(int count, IntUnaryOperator offer) {
        int most = BATCH;
        int left = count;
        while (left > 0 && most > 0) {
            int size = Math.min(left, most);
            int accepted = offer.applyAsInt(size);
            left -= accepted;
            if (accepted < size) {
                most = size / 2;
            }
        }
        return left == 0;
    }

    @Override
    public void offer(String message) {
        rig.stores.beforeEntry(message);
        Outgoing copy = rig.messages.nextCopy(message, 0);
        journal.add(new Sent(message, copy.stamp().copy(), rig.messages.roleOf(message)));
        if (rig.session().offer(List.of(copy)) == 0) {
            journal.add(new NotAccepted(message));
        }
    }

    @Override
    public int bodyBytes() {
        return factory().bodyBytes();
    }

    @Override
    public Sampled sample() {
        Usage usage = Usage.of(rig.supervisor.processes());
        Sampled sample = rig.gauge.sample(loaded, usage.residentBytes(), usage.cpuMillis());
        journal.add(sample);
        return sample;
    }

    @Override
    public long hungUp() {
        return rig.gauge.hungUp();
    }

    @Override
    public Resumed sinceKill() {
        History history = journal.history();
        return rig.gauge.sinceKill(rig.files().scratchIsUsed()
                || history.has(StoreUsed.class)
                || history.has(Stored.class, history.goodMessages().get(0)));
    }
}
