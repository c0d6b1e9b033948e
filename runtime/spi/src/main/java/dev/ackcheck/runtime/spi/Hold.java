package dev.ackcheck.runtime.spi;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** Keeps something from happening until it is released. What is held when its connection ends is dropped. */
public final class Hold {
    private final CompletableFuture<Hold> released = new CompletableFuture<>();

    public void release() {
        released.complete(this);
    }

    public void releaseAfter(Duration delay) {
        CompletableFuture.delayedExecutor(delay.toMillis(), TimeUnit.MILLISECONDS, Runnable::run)
                .execute(this::release);
    }

    public boolean active() {
        return !released.isDone();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The actions only hand work to an I/O thread.
    public void onRelease(Runnable action) {
        released.thenRun(action);
    }
}
