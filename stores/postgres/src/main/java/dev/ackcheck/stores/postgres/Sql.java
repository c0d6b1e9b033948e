package dev.ackcheck.stores.postgres;

import dev.ackcheck.stores.sql.Clauses;
import dev.ackcheck.stores.sql.Lexer;
import dev.ackcheck.stores.sql.Token;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The text of one statement, and what can be told from it.
 *
 * @param start where it starts in the text that it was split from
 * @param savepoint the one that it names, if its kind has one
 */
record Sql(
        String text,
        int start,
        Sql.Kind kind,
        String savepoint,
        Set<String> writes,
        Set<String> reads,
        boolean opaque,
        boolean probe) {
    private static final Set<String> QUERIES =
            Token.words("select with values table ( insert update delete merge truncate copy declare explain");
    private static final Set<String> WRITE_NO_ROWS =
            Token.words("set reset show listen unlisten notify discard deallocate prepare close fetch move lock");
    private static final Set<String> ANALYZE = Token.words("analyze analyse");

    enum Kind {
        BEGIN,
        COMMIT,
        ROLLBACK,
        SAVEPOINT,
        RELEASE,
        ROLLBACK_TO,
        COPY_IN,
        OTHER
    }

    /** Stands for something whose text the tap never saw. */
    static Sql unknown(String description) {
        return new Sql(description, 0, Kind.OTHER, "", Set.of(), Set.of(), true, false);
    }

    /** The statements of a text, without the empty ones, which the server does not answer. */
    static List<Sql> split(String text) {
        List<Sql> statements = new ArrayList<>();
        List<Token> current = new ArrayList<>();
        int parentheses = 0;
        int blocks = 0;
        for (Token token : Lexer.tokens(text)) {
            if (token.is(";") && parentheses <= 0 && blocks == 0) {
                if (!current.isEmpty()) {
                    statements.add(of(text, current));
                }
                current = new ArrayList<>();
                continue;
            }
            parentheses += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            // The body of a function in standard SQL has bare semicolons.
            if ((token.is("atomic") && Token.at(current, current.size() - 1).is("begin"))
                    || (blocks > 0 && token.is("case"))) {
                blocks++;
            } else if (blocks > 0 && token.is("end")) {
                blocks--;
            }
            current.add(token);
        }
        if (!current.isEmpty()) {
            statements.add(of(text, current));
        }
        return statements;
    }

    /** Whether a COMMIT or ROLLBACK starts the next transaction. */
    boolean chains() {
        List<Token> tokens = Lexer.tokens(text);
        return Token.at(tokens, tokens.size() - 1).is("chain")
                && Token.at(tokens, tokens.size() - 2).is("and");
    }

    private static Sql of(String whole, List<Token> tokens) {
        Token first = tokens.get(0);
        Token last = tokens.get(tokens.size() - 1);
        String text = whole.substring(first.start(), last.end());
        Kind kind = kindOf(tokens);
        if (!first.in(QUERIES)) {
            boolean opaque = kind == Kind.OTHER && !first.in(WRITE_NO_ROWS);
            return new Sql(text, first.start(), kind, last.text(), Set.of(), Set.of(), opaque, false);
        }
        Tables tables = new Tables(tokens);
        boolean onlyPlanned = first.is("explain") && tokens.stream().noneMatch(token -> token.in(ANALYZE));
        boolean opaque = tables.incomplete() || Calls.mayWrite(tokens);
        boolean probe = tables.read().stream().anyMatch(table -> table.startsWith("pg_"))
                || tokens.stream().anyMatch(token -> token.text().equals("information_schema"))
                || new Clauses(whole, tokens).findsNoRow();
        return new Sql(
                text, first.start(), kind, "", onlyPlanned ? Set.of() : tables.written(), tables.read(), opaque, probe);
    }

    private static Kind kindOf(List<Token> tokens) {
        if (Token.at(tokens, 1).is("prepared")
                && !tokens.get(0).is("savepoint")
                && !tokens.get(0).is("release")
                && !tokens.get(0).is("copy")) {
            return Kind.OTHER;
        }
        return switch (tokens.get(0).text()) {
            case "begin", "start" -> Kind.BEGIN;
            case "commit", "end" -> Kind.COMMIT;
            case "rollback", "abort" ->
                tokens.stream().anyMatch(token -> token.is("to")) ? Kind.ROLLBACK_TO : Kind.ROLLBACK;
            case "savepoint" -> Kind.SAVEPOINT;
            case "release" -> Kind.RELEASE;
            case "copy" -> readsFromClient(tokens) ? Kind.COPY_IN : Kind.OTHER;
            default -> Kind.OTHER;
        };
    }

    /** Postgres takes either name for the client. */
    private static boolean readsFromClient(List<Token> tokens) {
        return !Token.at(tokens, 1).is("(")
                && IntStream.range(1, tokens.size())
                        .anyMatch(at -> tokens.get(at - 1).is("from")
                                && (tokens.get(at).is("stdin") || tokens.get(at).is("stdout")));
    }
}
