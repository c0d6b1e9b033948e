package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A run of a trace's steps that one construct encloses. */
public final class Region {
    public enum Form {
        ROOT,
        /** The body of one of the repository's functions. */
        CALL,
        /** A function that a library is given, or the body of a {@code with}. */
        CALLBACK,
        BRANCH,
        /** One of the functions that a callee may be. */
        CHOICE,
        LOOP,
        /** What a catch covers. */
        TRY,
        /** Also Go's {@code if err != nil}, and a promise's catch. */
        CATCH,
        FINALLY,
        /** Work that goes on while its caller does, unless that waits for it. */
        ASYNC
    }

    final Form form;
    final Trace trace;
    final Node node;
    final @Nullable Region parent;
    final int from;
    int to = Integer.MAX_VALUE;
    /** A branch's or loop's condition, or what a call returns. */
    Value value = Value.NOTHING;
    /** What a loop ranges over. */
    Value source = Value.NOTHING;

    /** By the words of their names and types. */
    final Map<String, Value> parameters = new LinkedHashMap<>(0);

    /** The library call that has a callback, or the annotations of a function. */
    List<Step> owners = List.of();
    /** What a catch covers, or the other side of a branch. */
    @Nullable
    Region other;

    String label = "";
    String exit = "";
    boolean negated;
    /** The index at which something waits for it. */
    int joinedAt = Integer.MAX_VALUE;

    @Nullable
    Step racedBy;

    Region(Form form, Trace trace, Node node, @Nullable Region parent, int from) {
        this.form = form;
        this.trace = trace;
        this.node = node;
        this.parent = parent;
        this.from = from;
    }

    public boolean is(Form wanted) {
        return form == wanted;
    }

    public Trace trace() {
        return trace;
    }

    /** The function, the condition, the loop or the catch. */
    public Node node() {
        return node;
    }

    public Location place() {
        return node.place();
    }

    public int from() {
        return from;
    }

    public int to() {
        return Math.min(to, trace.steps.size());
    }

    public List<Step> steps() {
        return trace.between(from, to());
    }

    public boolean has(Step step) {
        return step.trace() == trace && step.index() >= from && step.index() < to;
    }

    /** Itself and those around it, the innermost first. */
    public List<Region> outward() {
        List<Region> all = new ArrayList<>();
        for (Region region = this; region != null; region = region.parent) {
            all.add(region);
        }
        return all;
    }

    public Value value() {
        return value;
    }

    public Value source() {
        return source;
    }

    public Map<String, Value> parameters() {
        return Collections.unmodifiableMap(parameters);
    }

    public List<Step> owners() {
        return owners;
    }

    public Optional<Region> other() {
        return Optional.ofNullable(other);
    }

    /** The name under which a library is given a callback, or for a call, "indirect" if its callee was passed in and "override" if that is a subclass's. */
    public String label() {
        return label;
    }

    /** The jump that ends every path through it, or nothing. */
    public String exit() {
        return exit;
    }

    /** Whether a branch is taken when its condition is false. */
    public boolean negated() {
        return negated;
    }

    /** The race in which it is awaited only until something else ends. */
    public Optional<Step> racedBy() {
        return Optional.ofNullable(racedBy);
    }

    /** Whether something waits for it at an index, or before. */
    public boolean isJoinedBy(int index) {
        return joinedAt <= index && racedBy == null;
    }
}
