package dev.ackcheck.stores.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** SQL whose {@code :name} parameters have been turned into JDBC's. */
public record NamedQuery(String jdbc, List<String> values) {
    public static NamedQuery of(String sql, Map<String, String> named) {
        StringBuilder jdbc = new StringBuilder();
        List<String> values = new ArrayList<>();
        List<Token> tokens = Lexer.tokens(sql);
        int copied = 0;
        for (int index = 0; index < tokens.size(); index++) {
            Token token = tokens.get(index);
            Token next = Token.at(tokens, index + 1);
            String value = token.is(":") && next.start() == token.end()
                    ? named.get(sql.substring(next.start(), next.end()))
                    : null;
            if (value != null) {
                jdbc.append(sql, copied, token.start()).append(" ? ");
                values.add(value);
                copied = next.end();
            } else if (token.is("?")) {
                // An operator of jsonb, which the driver wants doubled.
                jdbc.append(sql, copied, token.end()).append('?');
                copied = token.end();
            }
        }
        return new NamedQuery(jdbc.append(sql, copied, sql.length()).toString(), values);
    }

    public List<List<@Nullable String>> run(Connection connection) throws SQLException {
        return run(connection, Types.OTHER);
    }

    /** With {@code OTHER}, Postgres infers each type. */
    public List<List<@Nullable String>> run(Connection connection, int type) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(jdbc)) {
            for (int index = 0; index < values.size(); index++) {
                statement.setObject(index + 1, values.get(index), type);
            }
            return statement.execute() ? rows(statement.getResultSet()) : List.of();
        }
    }

    private static List<List<@Nullable String>> rows(ResultSet result) throws SQLException {
        List<List<@Nullable String>> rows = new ArrayList<>();
        while (result.next()) {
            List<@Nullable String> row = new ArrayList<>();
            for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                row.add(result.getString(column));
            }
            rows.add(row);
        }
        return rows;
    }
}
