package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One thing that a program does. */
public final class Step {
    public enum Form {
        /** A call of code that the repository does not have. */
        LIBRARY,
        /** A call of its own code, whose steps follow. */
        OWN,
        /** An annotation of the function that follows, or of its class. */
        ANNOTATION,
        /** An assignment to a member or an element; the name is the member or the operator. */
        WRITE,
        JUMP
    }

    final Form form;
    final Node node;
    final Region region;
    final List<Region> bodies = new ArrayList<>(0);
    Value callee = Value.NOTHING;
    Value result = Value.NOTHING;

    private final String name;
    private final Value receiver;
    private final Arguments arguments;
    private final int index;
    private final String word;
    private @Nullable String about;
    private @Nullable Options options;

    Step(Form form, String name, Node node, Value receiver, Arguments arguments, Trace trace) {
        this.form = form;
        this.name = name;
        this.node = node;
        this.receiver = receiver;
        this.arguments = arguments;
        String plain = Words.plain(name);
        word = plain.length() > "async".length() + 2 && plain.endsWith("async")
                ? plain.substring(0, plain.length() - "async".length())
                : plain;
        region = trace.open;
        index = trace.steps.size();
        trace.steps.add(this);
    }

    public boolean is(Form wanted) {
        return form == wanted;
    }

    public String name() {
        return name;
    }

    /** Its plain name, without a final "Async". */
    public String word() {
        return word;
    }

    /** Whether it is a library call whose {@link #word} matches. */
    public boolean calls(String regex) {
        return form == Form.LIBRARY && Words.is(word, regex);
    }

    public boolean annotates(String regex) {
        return form == Form.ANNOTATION && Words.is(word, regex);
    }

    public boolean jumps(String regex) {
        return form == Form.JUMP && Words.is(name, regex);
    }

    /** Whether a pattern is found, in lower case, in where its callee comes from or in how the call spells it. */
    public boolean on(String regex) {
        return Words.has(about(), regex);
    }

    public String about() {
        if (about == null) {
            about = (callee.path() + " " + node.spelled()).toLowerCase(Locale.ROOT);
        }
        return about;
    }

    public boolean constructs() {
        return node.is(Kind.CALL) && node.text().equals("new");
    }

    public Node node() {
        return node;
    }

    public Value callee() {
        return callee;
    }

    public Value receiver() {
        return receiver;
    }

    public Arguments arguments() {
        return arguments;
    }

    public Value argument(int position) {
        return arguments.at(position);
    }

    /** The argument of this name, or else at this position. */
    public Value argument(String regex, int position) {
        return arguments.named().entrySet().stream()
                .filter(named -> Words.is(Words.plain(named.getKey()), regex))
                .map(Map.Entry::getValue)
                .findFirst()
                .orElse(arguments.at(position));
    }

    public Value result() {
        return result;
    }

    /** Those of its arguments, and then those of the object that it is called on. */
    public Options options() {
        if (options == null) {
            options = Options.of(this);
        }
        return options;
    }

    public Location place() {
        return node.place();
    }

    public String file() {
        return node.place().path();
    }

    public Language language() {
        return Language.of(file()).orElse(Language.JAVA);
    }

    public Trace trace() {
        return region.trace;
    }

    public int index() {
        return index;
    }

    /** The regions around it, the innermost first. */
    public List<Region> regions() {
        return region.outward();
    }

    /** Those around it that are not around another step. */
    public List<Region> regionsApartFrom(Step other) {
        return regions().stream().filter(one -> !one.has(other)).toList();
    }

    /** The functions that it is given, calls or annotates. */
    public List<Region> bodies() {
        return Collections.unmodifiableList(bodies);
    }

    public List<Step> inside() {
        return bodies.stream().flatMap(body -> body.steps().stream()).toList();
    }

    /** The work around it that may still be running when the trace comes to an index, and that began at or after another. */
    public Optional<Region> runsPast(int begin, int end) {
        return trace().regions.stream()
                .filter(work -> work.is(Region.Form.ASYNC) && work.has(this) && work.from >= begin)
                .filter(work -> work.to <= end && (work.joinedAt > end || work.racedBy != null))
                .max(Comparator.comparingInt(Region::from));
    }

    /** The line of a named argument. */
    Location placeOf(String key) {
        return node.rest().stream()
                .filter(argument ->
                        argument.is(Kind.PAIR) && argument.child(0).text().equals(key))
                .map(Node::place)
                .findFirst()
                .orElse(place());
    }

    /** Whether a run that makes this step can go on to a later one, with no failure between. */
    public boolean reaches(Step later) {
        return trace() == later.trace()
                && index < later.index
                && regionsApartFrom(later).stream()
                        .noneMatch(one -> one.is(Region.Form.CATCH)
                                || (one.is(Region.Form.CHOICE)
                                        && later.regions().stream()
                                                .anyMatch(other ->
                                                        other.node == one.node && other.is(Region.Form.CHOICE)))
                                || (one.is(Region.Form.BRANCH)
                                        && (!one.exit.isEmpty() || (one.other != null && one.other.has(later)))));
    }

    /** The calls of the repository's own functions that lead to it, the outermost first. */
    public List<Step> callers() {
        List<Step> callers = regions().stream()
                .flatMap(one -> one.owners.stream())
                .filter(owner -> owner.form == Form.OWN)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(callers);
        return callers;
    }

    /** The catches that cover it, the innermost first. */
    public List<Region> catches() {
        return trace().regions.stream()
                .filter(one -> one.is(Region.Form.CATCH) && one.other != null && one.other.has(this))
                .toList();
    }
}
