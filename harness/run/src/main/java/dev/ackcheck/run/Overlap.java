package dev.ackcheck.run;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import oshi.SystemInfo;

/** Runs patient plays side by side. They mostly wait, so it is their memory and their starts that are rationed. */
final class Overlap implements AutoCloseable {
    // A server of its own, and two instances on a JVM.
    private static final long BYTES_A_PLAY = 1L << 30;
    private static final int PLAYS_A_CORE = 12;
    private static final int CLEAN_UP_SECONDS = 4;

    private final ExecutorService places;
    private final Semaphore starts = new Semaphore(Runtime.getRuntime().availableProcessors(), true);

    Overlap() {
        long memory = new SystemInfo().getHardware().getMemory().getAvailable();
        places = Executors.newFixedThreadPool((int) Math.max(
                1,
                Math.min(
                        memory / BYTES_A_PLAY,
                        (long) PLAYS_A_CORE * Runtime.getRuntime().availableProcessors())));
    }

    /** Returns what waits for the play. */
    <T> Supplier<T> begin(Supplier<T> play) {
        Future<T> result = places.submit(play::get);
        return () -> {
            try {
                return result.get();
            } catch (ExecutionException e) {
                throw e.getCause() instanceof RuntimeException failure
                        ? failure
                        : new IllegalStateException(e.getCause());
            } catch (InterruptedException e) {
                throw new CancellationException();
            }
        };
    }

    /** Waits for a turn to start servers and a target. Returns what ends the turn, however often it is run. */
    Runnable turnToStart() {
        try {
            starts.acquire();
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
        AtomicBoolean held = new AtomicBoolean(true);
        return () -> {
            if (held.getAndSet(false)) {
                starts.release();
            }
        };
    }

    @Override
    public void close() {
        places.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
        try {
            // Past the wait, the watchdogs end whatever is left.
            places.awaitTermination(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
