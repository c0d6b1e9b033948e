package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.spi.QueryFailure;
import java.sql.SQLException;
import java.util.Optional;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Reads the driver's exceptions. */
final class Failures {
    private static final String BAD_TEXT = "22P02";

    private Failures() {}

    static QueryFailure of(SQLException cause) {
        return new QueryFailure(messageOf(cause), BAD_TEXT.equals(cause.getSQLState()), cause);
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
