package dev.ackcheck.brokers.sqs;

import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Keeps the target's polls from the server while the driver works, so that several sends arrive as one batch. */
final class PollGate {
    private static final Duration RIVALS_TURN = Duration.ofSeconds(1);
    private static final int ANSWER_SECONDS = 30;

    private final Set<CompletableFuture<Boolean>> underWay = new HashSet<>();
    private final Set<Integer> dead = new HashSet<>();
    private boolean shut;
    private Set<Integer> yielding = Set.of();
    private long yieldingSince;

    /** Lets one poll through, if it may go now. Complete the result once its answer has been recorded. */
    synchronized Optional<CompletableFuture<Boolean>> enter(int instance) {
        if (shut
                || dead.contains(instance)
                || (yielding.contains(instance) && System.nanoTime() - yieldingSince < RIVALS_TURN.toNanos())) {
            return Optional.empty();
        }
        underWay.removeIf(CompletableFuture::isDone);
        CompletableFuture<Boolean> poll = new CompletableFuture<>();
        underWay.add(poll);
        return Optional.of(poll);
    }

    <T> T whileShut(Supplier<T> work) {
        try {
            shut().forEach(poll ->
                    poll.orTimeout(ANSWER_SECONDS, TimeUnit.SECONDS).join());
            return work.get();
        } finally {
            reopen();
        }
    }

    /** The last poll of a dead instance may still be in the kernel, on a connection that the tap has yet to accept. */
    synchronized void bar(int instance) {
        dead.add(instance);
    }

    synchronized boolean barred(int instance) {
        return dead.contains(instance);
    }

    /** SQS may serve any poll first; this picks those of the other instances. */
    synchronized void favourRivalsOf(Set<Integer> instances) {
        yielding = instances;
        yieldingSince = System.nanoTime();
    }

    private synchronized List<CompletableFuture<Boolean>> shut() {
        shut = true;
        return List.copyOf(underWay);
    }

    private synchronized void reopen() {
        shut = false;
    }
}
