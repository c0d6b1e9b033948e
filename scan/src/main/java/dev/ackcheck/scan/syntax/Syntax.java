package dev.ackcheck.scan.syntax;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A node of tree-sitter's, copied out of native memory. An absent one answers every question with nothing. */
final class Syntax {
    static final Syntax NONE = new Syntax("", "", "", 0, 0, 0);

    final String type;
    final int line;
    final List<Syntax> children = new ArrayList<>(2);
    final List<String> tokens = new ArrayList<>(0);
    private final String role;
    private final String source;
    private final int start;
    private final int end;

    Syntax(String type, String role, String source, int start, int end, int line) {
        this.type = type;
        this.role = role;
        this.source = source;
        this.start = start;
        this.end = end;
        this.line = line;
    }

    boolean present() {
        return !type.isEmpty();
    }

    boolean is(String... types) {
        return Arrays.asList(types).contains(type);
    }

    String text() {
        return source.substring(start, end);
    }

    Syntax child(int index) {
        return index >= 0 && index < children.size() ? children.get(index) : NONE;
    }

    Syntax last() {
        return child(children.size() - 1);
    }

    /** The child in the first of these roles that is filled. */
    Syntax field(String... roles) {
        for (String wanted : roles) {
            for (Syntax child : children) {
                if (child.role.equals(wanted)) {
                    return child;
                }
            }
        }
        return NONE;
    }

    List<Syntax> fields(String wanted) {
        return children.stream().filter(child -> child.role.equals(wanted)).toList();
    }

    Syntax first(String... types) {
        return children.stream().filter(child -> child.is(types)).findFirst().orElse(NONE);
    }

    List<Syntax> all(String... types) {
        return children.stream().filter(child -> child.is(types)).toList();
    }

    List<Syntax> except(String... types) {
        return children.stream().filter(child -> !child.is(types)).toList();
    }

    /** Its first keyword or operator. */
    String token() {
        return tokens.isEmpty() ? "" : tokens.get(0);
    }
}
