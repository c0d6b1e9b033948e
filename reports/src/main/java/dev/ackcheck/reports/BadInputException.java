package dev.ackcheck.reports;

/** A file that cannot be used. The message names the place, the cause and the next step. */
public final class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public BadInputException(String place, String cause, String nextStep) {
        super(place + ": " + cause + ". " + nextStep + ".");
    }
}
