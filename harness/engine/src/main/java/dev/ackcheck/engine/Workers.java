package dev.ackcheck.engine;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;

/** The threads that trials run on. When the JVM is told to stop, they are interrupted and given time to clean up. */
final class Workers implements AutoCloseable {
    private static final int CLEAN_UP_SECONDS = 5;

    private final ExecutorService pool;
    private final CompletableFuture<Boolean> closed = new CompletableFuture<>();
    private final Thread hook = new Thread(this::stop, "ackcheck-stop");

    Workers(int count) {
        pool = Executors.newFixedThreadPool(count);
        Runtime.getRuntime().addShutdownHook(hook);
    }

    void runAll(List<Runnable> jobs) {
        try {
            for (Future<Object> job :
                    pool.invokeAll(jobs.stream().map(Executors::callable).toList())) {
                job.get();
            }
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        } catch (InterruptedException | RejectedExecutionException e) {
            throw new CancellationException();
        }
    }

    /** Past the wait, the watchdogs end whatever is left. */
    private void stop() {
        pool.shutdownNow().forEach(waiting -> ((Future<?>) waiting).cancel(false));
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
