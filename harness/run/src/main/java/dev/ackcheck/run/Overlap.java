package dev.ackcheck.run;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;

/** Does a run's work side by side, or in a serial run when its result is asked for. What begins when is for {@link Machine}. */
public final class Overlap implements AutoCloseable {
    private static final int CLEAN_UP_SECONDS = 4;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final boolean serial;

    Overlap(boolean serial) {
        this.serial = serial;
    }

    /** Returns what waits for the work. */
    <T> Supplier<T> begin(Supplier<T> work) {
        FutureTask<T> result = new FutureTask<>(work::get);
        if (!serial) {
            try {
                threads.execute(result);
            } catch (RejectedExecutionException stopping) {
                throw new CancellationException();
            }
        }
        return () -> {
            if (serial) {
                result.run();
            }
            return await(result);
        };
    }

    /** Returns what waits for the work. */
    @SuppressWarnings("ReturnValueIgnored") // It has none.
    public Runnable start(Runnable work) {
        return begin(() -> {
            work.run();
            return work;
        })::get;
    }

    /** The results are in the order of the items. */
    public <T, R> List<R> map(List<T> items, Function<T, R> work) {
        List<Supplier<R>> begun =
                items.stream().map(item -> begin(() -> work.apply(item))).toList();
        return begun.stream().map(Supplier::get).toList();
    }

    public static <T> T await(Future<T> result) {
        try {
            return result.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        try {
            // Past the wait, the watchdogs end whatever is left.
            threads.awaitTermination(CLEAN_UP_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
