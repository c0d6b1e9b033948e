package dev.ackcheck.stores.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts SQL into tokens by Postgres's lexical rules. What is left unclosed runs to the end; the server refuses it. */
public final class Lexer {
    private static final Pattern WORD = Pattern.compile("[A-Za-z_\\P{ASCII}][\\w$\\P{ASCII}]*+");
    private static final Pattern NUMBER = Pattern.compile("\\$?\\d[\\d.]*+");
    private static final Pattern DOLLAR_QUOTE = Pattern.compile("\\$(?:[A-Za-z_\\P{ASCII}][\\w\\P{ASCII}]*+)?\\$");
    private static final Pattern REST_OF_LINE = Pattern.compile("[^\\r\\n]*+");

    private final String sql;
    private final List<Token> tokens = new ArrayList<>();
    private int at;

    private Lexer(String sql) {
        this.sql = sql;
    }

    public static List<Token> tokens(String sql) {
        Lexer lexer = new Lexer(sql);
        while (lexer.at < sql.length()) {
            lexer.step();
        }
        return lexer.tokens;
    }

    private void step() {
        char first = sql.charAt(at);
        if (first <= ' ') {
            at++;
        } else if (sql.startsWith("--", at)) {
            at = endOf(REST_OF_LINE);
        } else if (sql.startsWith("/*", at)) {
            skipComment();
        } else if (first == '\'') {
            add(Token.Type.LITERAL, "", endOfQuoted(at, false));
        } else if (sql.regionMatches(true, at, "e'", 0, 2)) {
            add(Token.Type.LITERAL, "", endOfQuoted(at + 1, true));
        } else if (first == '"') {
            int end = endOfQuoted(at, false);
            add(
                    Token.Type.QUOTED_NAME,
                    sql.substring(at + 1, Math.max(at + 1, end - 1)).replace("\"\"", "\""),
                    end);
        } else if (first == '\\') {
            take(Token.Type.PSQL_COMMAND, endOf(REST_OF_LINE));
        } else if (first == '$' && endOf(DOLLAR_QUOTE) > at) {
            String quote = sql.substring(at, endOf(DOLLAR_QUOTE));
            int closing = sql.indexOf(quote, at + quote.length());
            add(Token.Type.LITERAL, "", closing < 0 ? sql.length() : closing + quote.length());
        } else if (endOf(WORD) > at) {
            take(Token.Type.WORD, endOf(WORD));
        } else if (endOf(NUMBER) > at) {
            add(Token.Type.LITERAL, "", endOf(NUMBER));
        } else {
            take(Token.Type.SYMBOL, at + (sql.startsWith("::", at) ? 2 : 1));
        }
    }

    private void take(Token.Type type, int end) {
        add(type, sql.substring(at, end), end);
    }

    private void add(Token.Type type, String text, int end) {
        tokens.add(new Token(type, text.toLowerCase(Locale.ROOT), at, end));
        at = end;
    }

    private int endOf(Pattern pattern) {
        Matcher matcher = pattern.matcher(sql).region(at, sql.length());
        return matcher.lookingAt() ? matcher.end() : at;
    }

    private int endOfQuoted(int opening, boolean backslashEscapes) {
        char quote = sql.charAt(opening);
        int next = opening + 1;
        while (next < sql.length()) {
            char current = sql.charAt(next++);
            boolean doubled = current == quote && next < sql.length() && sql.charAt(next) == quote;
            if (doubled || (backslashEscapes && current == '\\')) {
                next++;
            } else if (current == quote) {
                return next;
            }
        }
        return sql.length();
    }

    /** Block comments nest. */
    private void skipComment() {
        int depth = 0;
        do {
            int change = sql.startsWith("/*", at) ? 1 : sql.startsWith("*/", at) ? -1 : 0;
            depth += change;
            at += change == 0 ? 1 : 2;
        } while (depth > 0 && at < sql.length());
    }
}
