package dev.ackcheck.scan.syntax;

import dev.ackcheck.reports.Location;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A piece of a program. {@link Kind} says what its text and children are. */
public final class Node {
    public static final Node NONE = new Node(Kind.NOTHING, "", List.of(), new Location("", 0));

    /** The name of a function that follows a call's arguments, as in Ruby and Kotlin. */
    public static final String BLOCK = "&block";

    private final Kind kind;
    private final String text;
    private final List<Node> children;
    private final Location place;
    private @Nullable String words;

    Node(Kind kind, String text, List<Node> children, Location place) {
        this.kind = kind;
        this.text = text;
        this.children = children;
        this.place = place;
    }

    public Kind kind() {
        return kind;
    }

    public boolean is(Kind other) {
        return kind == other;
    }

    public boolean present() {
        return kind != Kind.NOTHING;
    }

    public String text() {
        return text;
    }

    public Location place() {
        return place;
    }

    public List<Node> children() {
        return children;
    }

    public Node child(int index) {
        return index >= 0 && index < children.size() ? children.get(index) : NONE;
    }

    public List<Node> rest() {
        return children.subList(Math.min(1, children.size()), children.size());
    }

    /** Of a function, variable or class: annotations are calls, and modifiers are literals. */
    public List<Node> marks() {
        return child(2).children;
    }

    public boolean marked(String modifier) {
        return marks().stream().anyMatch(mark -> mark.is(Kind.LITERAL) && mark.text.equals(modifier));
    }

    /** What it declares, assigns, reads or calls. */
    public String name() {
        return kind == Kind.VARIABLE || kind == Kind.ASSIGN || kind == Kind.CALL ? child(0).name() : text;
    }

    /** A chain such as {@code this.payments.charge}, without its arguments. */
    public String spelled() {
        return switch (kind) {
            case NAME -> text;
            case MEMBER -> child(0).spelled() + "." + text;
            case CALL, INDEX, AWAIT, OBJECT -> child(0).spelled();
            default -> "";
        };
    }

    /** Itself and all below it. */
    public List<Node> all() {
        List<Node> all = new ArrayList<>(List.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.addAll(all.get(i).children);
        }
        return all;
    }

    /** Its names and literals, as {@link Words#split} gives them. */
    public String words() {
        if (words == null) {
            words = Words.split(all().stream().map(Node::text).collect(Collectors.joining(" ")));
        }
        return words;
    }

    /** The statements of nested blocks, as one list. */
    public List<Node> statements() {
        return kind == Kind.BLOCK
                ? children.stream()
                        .flatMap(child -> child.statements().stream())
                        .toList()
                : List.of(this);
    }

    Node with(int index, Node child) {
        List<Node> changed = new ArrayList<>(children);
        changed.set(index, child);
        return new Node(kind, text, changed, place);
    }

    Node plus(List<Node> more) {
        return new Node(
                kind, text, Stream.concat(children.stream(), more.stream()).toList(), place);
    }

    Node named(String other) {
        return new Node(kind, other, children, place);
    }
}
