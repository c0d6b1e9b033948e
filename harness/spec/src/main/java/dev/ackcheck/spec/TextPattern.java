package dev.ackcheck.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Text in which {@code *}, and any message placeholder, matches any text. */
public final class TextPattern {
    private final String source;
    private final List<String> pieces;

    public TextPattern(String source) {
        this.source = source;
        this.pieces = split(new Template(source).render(name -> "*"));
    }

    private TextPattern(String source, List<String> pieces) {
        this.source = source;
        this.pieces = pieces;
    }

    private static List<String> split(String glob) {
        return List.of(glob.split("\\*", -1));
    }

    public boolean namesId() {
        return new Template(source).placeholders().contains("id");
    }

    /** The same pattern, with {@code ${id}} standing for this id alone. */
    public TextPattern forId(String id) {
        return new TextPattern(source, split(new Template(source).render(name -> name.equals("id") ? id : "*")));
    }

    public boolean matchesPartOf(String text) {
        return endOfPieces(pieces, text) >= 0;
    }

    public boolean matchesAllOf(String text) {
        if (pieces.size() == 1) {
            return text.equals(pieces.get(0));
        }
        String last = pieces.get(pieces.size() - 1);
        int end = endOfPieces(pieces.subList(0, pieces.size() - 1), text);
        return text.startsWith(pieces.get(0))
                && text.endsWith(last)
                && end >= 0
                && end <= text.length() - last.length();
    }

    // Leftmost matching needs no backtracking, so a hostile line costs no more than a plain one.
    private static int endOfPieces(List<String> pieces, String text) {
        int end = 0;
        for (String piece : pieces) {
            int at = text.indexOf(piece, end);
            if (at < 0) {
                return -1;
            }
            end = at + piece.length();
        }
        return end;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof TextPattern that && pieces.equals(that.pieces);
    }

    @Override
    public int hashCode() {
        return pieces.hashCode();
    }

    @Override
    public String toString() {
        return source;
    }
}
