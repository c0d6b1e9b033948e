package dev.ackcheck.stores.postgres;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.stores.sql.Lexer;
import dev.ackcheck.stores.sql.Token;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.regex.Pattern;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import org.postgresql.util.ServerErrorMessage;

/** Applies a schema as psql would: one statement at a time. */
final class Schema {
    private static final Pattern DUMP_GUARD = Pattern.compile("\\\\(un)?restrict\\b.*");

    private final String text;

    Schema(String source) {
        text = source.replaceFirst("^\\x{FEFF}", "");
    }

    void apply(Connection connection) throws SQLException {
        for (Sql sql : Sql.split(withoutPsqlCommands())) {
            try (java.sql.Statement statement = connection.createStatement()) {
                statement.setEscapeProcessing(false);
                statement.execute(sql.text());
            } catch (SQLException e) {
                int position = Failures.serverError(e)
                        .map(ServerErrorMessage::getPosition)
                        .orElse(0);
                throw refusal(sql.start() + Math.max(0, position - 1), Failures.messageOf(e) + ". Correct the schema.");
            }
        }
        if (connection.unwrap(BaseConnection.class).getTransactionState() != TransactionState.IDLE) {
            throw refusal(text.stripTrailing().length(), "a transaction is still open. Add a COMMIT.");
        }
    }

    /** Blanks the guards that pg_dump puts around its output, so that positions stay as they are. */
    private String withoutPsqlCommands() {
        StringBuilder plain = new StringBuilder(text);
        Token before = Token.NONE;
        for (Token token : Lexer.tokens(text)) {
            if (before.is("from") && token.is("stdin")) {
                throw refusal(token.start(), "COPY FROM stdin needs psql. Dump with --schema-only or --inserts.");
            }
            if (token.type() == Token.Type.PSQL_COMMAND) {
                if (!DUMP_GUARD.matcher(token.text()).matches()) {
                    throw refusal(
                            token.start(),
                            text.substring(token.start(), token.end()) + " is a command of psql, not SQL. Remove it.");
                }
                plain.replace(token.start(), token.end(), " ".repeat(token.end() - token.start()));
            }
            before = token;
        }
        return plain.toString();
    }

    private Obstacle refusal(int offset, String cause) {
        long line = 1
                + text.chars()
                        .limit(offset)
                        .filter(character -> character == '\n')
                        .count();
        return new Obstacle(Cause.BROKER_UNAVAILABLE, "postgres.schema, line " + line + ": " + cause);
    }
}
