package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Setup.Prefetches;

/** What the samples of a target under a backlog amount to. */
public record LoadSamples(History history, long memoryLimit) {
    /** Nine tenths of this is past AMQP's largest prefetch, 65,535, and past the usual fetch sizes. */
    public static final int PAST_FIXED_BUFFERS = 100_000;

    public long idleMemory() {
        return history.first(Sampled.class).map(Sampled::memory).orElse(0L);
    }

    public long peakMemory() {
        return history.events(Sampled.class).mapToLong(Sampled::memory).max().orElse(0);
    }

    /** A program that is near the limit when idle does not pass it because of the backlog. */
    public boolean passedMemoryLimit() {
        return peakMemory() > memoryLimit && peakMemory() - idleMemory() > Math.max(memoryLimit, idleMemory()) / 4;
    }

    public boolean tookAll(Sampled sample) {
        return sample.inFlight() * 10 >= sample.loaded() * 9;
    }

    /** Whether it reads with no limit at all. */
    public boolean unlimited() {
        return history.events(Prefetches.class).anyMatch(prefetch -> prefetch.messages() == 0);
    }

    /** What waits in a call, or is still unacked, has not been handed to a store. */
    public boolean plainlyInHand(Sampled sample) {
        return sample.calls() * 2 >= sample.inFlight()
                || ((unlimited() || history.play().notDue()) && sample.acked() * 2 < sample.inFlight());
    }

    public boolean atWork(Sampled sample) {
        return sample.calls() > 0 || history.play().notDue();
    }
}
