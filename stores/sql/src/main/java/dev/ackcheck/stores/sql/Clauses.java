package dev.ackcheck.stores.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The outermost clauses of one statement, as words with a space between them. A string is a question mark. */
public final class Clauses {
    private static final Set<String> KEYWORDS =
            Token.words("select from where group having order limit offset fetch for returning union intersect except");
    private static final Pattern NEVER = Pattern.compile("false|(\\d+) = (?!\\1$)\\d+|(\\d+) (< >|! =) \\2");

    private final Map<String, List<String>> words = new HashMap<>();

    public Clauses(String sql, List<Token> tokens) {
        List<String> current = new ArrayList<>();
        int depth = 0;
        for (Token token : tokens) {
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
            if (depth == 0 && token.in(KEYWORDS) && !words.containsKey(token.text())) {
                current = new ArrayList<>();
                words.put(token.text(), current);
            } else if (!token.is(";")) {
                current.add(wordOf(token, sql));
            }
        }
    }

    public Clauses(String sql) {
        this(sql, Lexer.tokens(sql));
    }

    private static String wordOf(Token token, String sql) {
        String source = sql.substring(token.start(), token.end());
        return switch (token.type()) {
            case QUOTED_NAME -> source;
            case LITERAL -> Character.isDigit(source.charAt(0)) ? source : "?";
            default -> token.text();
        };
    }

    /** Empty for a clause that it lacks. */
    public String text(String clause) {
        return String.join(" ", words.getOrDefault(clause, List.of()));
    }

    /** Whether it is one query, whose clauses speak for all its rows. */
    public boolean single() {
        return !words.containsKey("union");
    }

    public boolean limitedTo(int rows) {
        return text("limit").equals(Integer.toString(rows)) || text("fetch").matches("(first|next) " + rows + " .*");
    }

    public boolean findsNoRow() {
        return limitedTo(0) || (single() && conditions().stream().anyMatch(NEVER.asMatchPredicate()));
    }

    /** Those that every row must meet. */
    public List<String> conditions() {
        return conjuncts(words.getOrDefault("where", List.of()));
    }

    private static List<String> conjuncts(List<String> condition) {
        List<String> found = new ArrayList<>();
        Deque<List<String>> open = new ArrayDeque<>(List.of(condition));
        while (!open.isEmpty()) {
            List<String> next = open.remove();
            List<List<String>> parts = split(next, "and");
            if (split(next, "or").size() > 1 || next.indexOf("select") == 0) {
                continue;
            }
            if (parts.size() > 1) {
                open.addAll(parts);
            } else if (next.size() > 2 && next.get(0).equals("(") && closesAtEnd(next)) {
                open.add(next.subList(1, next.size() - 1));
            } else {
                found.add(String.join(" ", next));
            }
        }
        return found;
    }

    private static boolean closesAtEnd(List<String> bracketed) {
        return split(bracketed, ")").get(0).size() == bracketed.size() - 1;
    }

    /** At each such word that leaves no bracket open. */
    private static List<List<String>> split(List<String> all, String divider) {
        List<List<String>> parts = new ArrayList<>();
        int start = 0;
        int depth = 0;
        for (int index = 0; index < all.size(); index++) {
            String word = all.get(index);
            depth += word.equals("(") ? 1 : word.equals(")") ? -1 : 0;
            if (depth == 0 && word.equals(divider)) {
                parts.add(all.subList(start, index));
                start = index + 1;
            }
        }
        parts.add(all.subList(start, all.size()));
        return parts;
    }
}
