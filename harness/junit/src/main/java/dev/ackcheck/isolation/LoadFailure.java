package dev.ackcheck.isolation;

/** The engine could not be loaded. The message says all, so there is no stack trace. */
final class LoadFailure extends RuntimeException {
    LoadFailure(String message) {
        super(message, null, false, false);
    }
}
