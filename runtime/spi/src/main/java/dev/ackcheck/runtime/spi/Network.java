package dev.ackcheck.runtime.spi;

import java.util.function.Supplier;

/** The network that a trial's target lives in. A socket or a process belongs for good to the one that it was made in. */
public interface Network extends AutoCloseable {
    /** Ackcheck's own. */
    Network SHARED = new Network() {
        @Override
        public <T> T enter(Supplier<T> action) {
            return action.get();
        }
    };

    /** For an action that makes a socket or starts a process, and soon returns. */
    <T> T enter(Supplier<T> action);

    @Override
    default void close() {}
}
