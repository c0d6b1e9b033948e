package dev.ackcheck.stores.postgres;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.util.Optional;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Postgres refused a query of Ackcheck's own, or could not be reached for it. */
public final class QueryFailure extends RuntimeException {
    private final String sqlState;

    QueryFailure(SQLException cause) {
        super(messageOf(cause), cause);
        sqlState = requireNonNullElse(cause.getSQLState(), "");
    }

    public String sqlState() {
        return sqlState;
    }

    static Optional<ServerErrorMessage> serverError(SQLException failure) {
        return failure instanceof PSQLException refusal
                ? Optional.ofNullable(refusal.getServerErrorMessage())
                : Optional.empty();
    }

    static String messageOf(SQLException failure) {
        return serverError(failure).map(ServerErrorMessage::getMessage).orElse(String.valueOf(failure.getMessage()));
    }
}
