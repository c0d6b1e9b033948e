package dev.ackcheck.brokers.contract;

import java.util.concurrent.Callable;

/** A client's checked exception fails the test. */
final class Unchecked {
    interface Action {
        void run() throws Exception;
    }

    private Unchecked() {}

    static <T> T get(Callable<T> call) {
        try {
            return call.call();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }

    static void run(Action action) {
        get(() -> {
            action.run();
            return true;
        });
    }
}
