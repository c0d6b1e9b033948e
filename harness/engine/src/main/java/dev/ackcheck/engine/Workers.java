package dev.ackcheck.engine;

import dev.ackcheck.run.Overlap;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** The threads that trials run on. When the JVM is told to stop, they are interrupted and given time to clean up. */
final class Workers implements AutoCloseable {
    private static final int CLEAN_UP_SECONDS = 5;

    private final ExecutorService pool = Executors.newCachedThreadPool();
    private final Semaphore turns;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook = new Thread(this::stop, "ackcheck-stop");

    Workers(int count) {
        turns = new Semaphore(count);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    /** Each job has a turn for its busy part. What that returns mostly waits, and goes on beside the next job. */
    void runAll(List<Supplier<Runnable>> jobs) {
        try {
            List<Future<?>> running = new ArrayList<>();
            for (Supplier<Runnable> job : jobs) {
                turns.acquire();
                running.add(pool.submit(() -> inTurn(job).run()));
            }
            for (Future<?> job : running) {
                Overlap.await(job);
            }
        } catch (InterruptedException | RejectedExecutionException e) {
            throw new CancellationException();
        }
    }

    private Runnable inTurn(Supplier<Runnable> job) {
        try {
            return job.get();
        } finally {
            turns.release();
        }
    }

    /** Past the wait, the watchdogs end whatever is left. */
    private void stop() {
        pool.shutdownNow();
        closed.completeOnTimeout(false, CLEAN_UP_SECONDS, TimeUnit.SECONDS).join();
    }

    @Override
    public void close() {
        pool.shutdownNow();
        closed.complete(true);
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyStopping) {
            // The hook is running, and has just been let go.
        }
    }
}
