package dev.ackcheck.stores.spi;

/** A database refused a query of Ackcheck's own, or could not be reached for it. */
public final class QueryFailure extends RuntimeException {
    private final boolean wrongType;

    public QueryFailure(String message, boolean wrongType, Throwable cause) {
        super(message, cause);
        this.wrongType = wrongType;
    }

    /** Whether a bound value does not suit the type of its column. */
    public boolean wrongType() {
        return wrongType;
    }
}
