package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The settings that reach a call or a value, the nearest first. */
public final class Options {
    private static final int MOST_VALUES = 400;
    private static final String SETTER =
            "(set|with|add|put|use|enable|register|configure|default).*|mount|update|headers?|apply|merge|request|append|assign|extend";
    private static final String KEYED =
            "put.*|set|add|append|store|setkey|setdefault|.*(property|header|argument|attribute|config)s?";
    /** Their results are data, which carries no settings. */
    private static final String FETCHING =
            "json|text|getbody|execute.*|query.*|fetch.*|send.*|poll|receive.*|find.*|parse|loads|read.*|urlopen|do|consume|xread.*";

    private record Visit(Value value, String owner, boolean receiver) {}

    private final List<Option> all = new ArrayList<>();
    private final List<Value> values = new ArrayList<>();
    private final Set<Value> seen = new HashSet<>(Set.of(Value.NOTHING));
    private final Deque<Visit> queue = new ArrayDeque<>();

    private Options() {}

    static Options of(Step step) {
        Options options = new Options();
        options.arguments(step, "");
        options.finish(step);
        options.queue.add(new Visit(step.callee, "", true));
        options.queue.add(new Visit(step.receiver(), "", true));
        return options.finish(step);
    }

    /** Only what a call is given, or only what was set on a value. */
    public static Options in(Step step, List<Value> values) {
        Options options = new Options();
        values.forEach(value -> options.queue.add(new Visit(value, "", true)));
        return options.finish(step);
    }

    public static Options given(Step step) {
        Options options = new Options();
        options.arguments(step, "");
        return options.finish(step);
    }

    public static Options of(List<Option> listed) {
        Options options = new Options();
        options.all.addAll(listed);
        return options;
    }

    public Options and(Options others) {
        Options both = of(Stream.concat(all.stream(), others.all.stream()).toList());
        both.values.addAll(values);
        both.values.addAll(others.values);
        return both;
    }

    public List<Option> all() {
        return Collections.unmodifiableList(all);
    }

    public Optional<Option> find(String regex) {
        return all.stream()
                .filter(option -> option.value().present() && option.is(regex))
                .findFirst();
    }

    public Value get(String regex) {
        return find(regex).map(Option::value).orElse(Value.NOTHING);
    }

    public boolean has(String regex) {
        return find(regex).isPresent();
    }

    /** Every value that was met, settings or not. */
    public List<Value> values() {
        return Collections.unmodifiableList(values);
    }

    private Options finish(Step asking) {
        while (!queue.isEmpty() && seen.size() < MOST_VALUES) {
            Visit visit = queue.remove();
            if (seen.add(visit.value())) {
                visit(visit, asking);
            }
        }
        return this;
    }

    private void visit(Visit visit, Step asking) {
        Value value = visit.value();
        values.add(value);
        if (value.shared && !visit.receiver()) {
            return;
        }
        boolean builder =
                value.given || (value.maker != null && Words.has(value.path(), "(?i)builder|custom|options|config"));
        // A later call overrides an earlier one, and another trace's is the last resort.
        List<Step> calls = new ArrayList<>(value.calls);
        Collections.reverse(calls);
        calls.sort(Comparator.comparing(call -> call.trace() != asking.trace()));
        calls.stream()
                .limit(MOST_VALUES)
                .filter(call -> call != asking)
                .forEach(call -> later(call, visit.owner(), builder));
        value.fields.forEach(
                (key, field) -> option(key, visit.owner(), field, value.places.getOrDefault(key, field.place())));
        value.reads.forEach((key, member) -> {
            if (!member.fields.isEmpty() || !member.reads.isEmpty() || !member.calls.isEmpty()) {
                queue.add(new Visit(member, Words.plain(key), false));
            }
        });
        value.items.forEach(item -> queue.add(new Visit(item, visit.owner(), false)));
        Step maker = value.maker;
        if (maker != null && maker.is(Step.Form.LIBRARY) && !maker.calls(FETCHING)) {
            setting(maker, visit.owner());
            arguments(maker, Option.nameOf(maker.name()));
            queue.add(new Visit(maker.receiver(), visit.owner(), visit.receiver()));
        } else if (maker == null
                && !value.given
                && (visit.receiver() || value.path().isEmpty())) {
            value.sources.forEach(source -> queue.add(new Visit(source, visit.owner(), visit.receiver())));
        }
    }

    /** A call on a value after it was made. Only a setter's arguments are looked into: those of a send are its own. */
    private void later(Step call, String owner, boolean builder) {
        if (call.calls(SETTER) || (builder && !call.calls(FETCHING))) {
            setting(call, owner);
            arguments(call, Option.nameOf(call.name()));
        }
        if (builder && !call.calls(FETCHING)) {
            List.copyOf(call.result.calls).forEach(next -> later(next, owner, true));
        }
    }

    private void setting(Step call, String owner) {
        Value first = call.argument(0);
        boolean keyed = call.arguments().positional().size() == 2 && call.calls(KEYED);
        String key = !keyed ? call.name() : first.isConstant() ? first.text() : Words.after(first.path(), '.');
        Value value = keyed ? call.argument(1) : first;
        if (keyed && !first.isConstant()) {
            // A loop that copies a map.
            first.nearest(6).stream()
                    .filter(Value::isCollection)
                    .forEach(map -> queue.add(new Visit(map, owner, false)));
        }
        if (!keyed && Words.is(call.argument(1).path(), ".*Unit\\.\\w+")) {
            value = Times.call(call.argument(1).word(), first, Arguments.NONE).orElse(first);
        }
        // A getter sets nothing, and a call with no argument switches something on.
        if (value.present() || !call.calls("get.*")) {
            all.add(new Option(
                    Option.nameOf(key),
                    owner,
                    value.present() ? value : Value.constant("true", call.place()),
                    call.place()));
        }
    }

    private void arguments(Step call, String owner) {
        call.arguments().named().forEach((key, value) -> option(key, owner, value, call.placeOf(key)));
        call.arguments().positional().forEach(value -> queue.add(new Visit(value, owner, false)));
        // A builder that is handed to a lambda.
        call.bodies.stream()
                .filter(body -> body.is(Region.Form.CALLBACK) && body.steps().size() < 30 && !body.parameters.isEmpty())
                .flatMap(body -> body.parameters.values().stream().skip(body.parameters.size() - 1L))
                .filter(builder ->
                        Words.has(builder.path(), "(?i)^(.{1,3}|.*(req|opt|conf|cfg|build|props|policy|pipeline).*)$"))
                .forEach(builder -> queue.add(new Visit(builder, owner, false)));
    }

    private void option(String key, String owner, Value value, Location place) {
        String name = Option.nameOf(key);
        all.add(new Option(name, owner, value, place));
        queue.add(new Visit(value, name, false));
    }
}
