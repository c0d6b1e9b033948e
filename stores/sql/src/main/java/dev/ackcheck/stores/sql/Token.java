package dev.ackcheck.stores.sql;

import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** A piece of SQL text. A word or a quoted name is in lower case; a literal has no text. */
public record Token(Token.Type type, String text, int start, int end) {
    public static final Token NONE = new Token(Type.SYMBOL, "", 0, 0);

    public enum Type {
        WORD,
        QUOTED_NAME,
        LITERAL,
        SYMBOL,
        /** A line for psql, such as {@code \connect}. */
        PSQL_COMMAND
    }

    public static Token at(List<Token> tokens, int index) {
        return index >= 0 && index < tokens.size() ? tokens.get(index) : NONE;
    }

    public static Set<String> words(String spaced) {
        return Set.copyOf(Arrays.asList(spaced.strip().split("\\s+", -1)));
    }

    public boolean is(String keywordOrSymbol) {
        return type != Type.QUOTED_NAME && text.equals(keywordOrSymbol);
    }

    public boolean in(Set<String> keywordsOrSymbols) {
        return type != Type.QUOTED_NAME && keywordsOrSymbols.contains(text);
    }

    public boolean isName() {
        return type == Type.WORD || type == Type.QUOTED_NAME;
    }
}
