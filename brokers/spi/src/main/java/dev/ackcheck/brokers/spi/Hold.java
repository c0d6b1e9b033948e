package dev.ackcheck.brokers.spi;

import java.util.concurrent.CompletableFuture;

/** Keeps something from happening until it is released. What is held when its connection ends is dropped. */
public final class Hold {
    private final CompletableFuture<Hold> released = new CompletableFuture<>();

    public void release() {
        released.complete(this);
    }

    public boolean active() {
        return !released.isDone();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // The actions only hand work to an I/O thread.
    public void onRelease(Runnable action) {
        released.thenRun(action);
    }
}
