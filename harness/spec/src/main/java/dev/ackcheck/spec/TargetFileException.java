package dev.ackcheck.spec;

/** A target file that cannot be used. The message names the place, the cause and the next step. */
public final class TargetFileException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TargetFileException(String message) {
        super(message);
    }
}
