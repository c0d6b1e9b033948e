package dev.ackcheck.engine;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A context class loader to run code under. In a user's build the engine has a loader of its own: its libraries must
 * find their plug-ins there, and the user's classes and listeners must not.
 */
record ContextLoader(@Nullable ClassLoader loader) {
    static final ContextLoader OWN = new ContextLoader(ContextLoader.class.getClassLoader());

    static ContextLoader current() {
        return new ContextLoader(Thread.currentThread().getContextClassLoader());
    }

    /** Threads that the work starts inherit the loader. */
    <T> T get(Supplier<T> work) {
        Thread thread = Thread.currentThread();
        ClassLoader before = thread.getContextClassLoader();
        thread.setContextClassLoader(loader);
        try {
            return work.get();
        } finally {
            thread.setContextClassLoader(before);
        }
    }

    void run(Runnable work) {
        get(() -> {
            work.run();
            return true;
        });
    }
}
