package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Calls, and the running of the repository's own functions. */
final class Calls {
    private static final int DEEPEST = 18;
    private static final int MOST_STEPS = 30_000;

    private final Interpreter run;
    private final Deque<Node> running = new ArrayDeque<>();

    Calls(Interpreter run) {
        this.run = run;
    }

    boolean isRunning(Node function) {
        return running.contains(function);
    }

    int depth() {
        return running.size();
    }

    void unwindTo(int depth) {
        while (running.size() > depth) {
            running.pop();
        }
    }

    Value call(Node node, Scope scope) {
        Node written = node.child(0);
        int from = run.trace.steps.size();
        Value receiver = written.is(Kind.MEMBER) ? run.eval(written.child(0), scope) : Value.NOTHING;
        Arguments arguments = run.arguments(node.rest(), scope);
        if (!receiver.choices.isEmpty()) {
            return each(
                    receiver.choices,
                    node,
                    one -> call(node, one, calleeOf(node, one, arguments.all().size(), scope), arguments, from, scope));
        }
        Value callee = calleeOf(node, receiver, arguments.all().size(), scope);
        return callee.choices.isEmpty()
                ? call(node, receiver, callee, arguments, from, scope)
                : each(callee.choices, node, one -> call(node, receiver, one, arguments, from, scope));
    }

    private Value each(List<Value> choices, Node node, Function<Value, Value> call) {
        List<Value> results = new ArrayList<>();
        for (Value choice : choices) {
            results.add(run.control.within(Region.Form.CHOICE, node, region -> call.apply(choice)));
        }
        return Value.from("", node.place(), results);
    }

    private Value call(Node node, Value receiver, Value callee, Arguments arguments, int from, Scope scope) {
        Node written = node.child(0);
        if (callee.module != null) {
            callee = callee.module.own("default").orElse(callee);
        }
        if (callee.function != null) {
            return own(callee, node, arguments, scope);
        }
        Type type = callee.type;
        if (type != null && (callee.isClass || node.text().equals("new"))) {
            return run.types.construct(type, arguments, node, scope);
        }
        if (receiver.function != null
                && (scope.language.hasImplicitNames() || Words.is(written.text(), "call|Handle"))) {
            return own(receiver, node, scope.language.isScript() ? arguments.after(1) : arguments, scope);
        }
        if (written.is(Kind.NAME) && !callee.isSubstantial() && scope.language.hasImplicitNames()) {
            receiver = scope.nearestSelf();
        }
        return run.library.call(node, callee, receiver, arguments, from, scope);
    }

    private Value calleeOf(Node node, Value receiver, int count, Scope scope) {
        Node written = node.child(0);
        Type owner = scope.owner;
        boolean above = written.spelled().startsWith("super")
                && (written.is(Kind.NAME) ? written : written.child(0)).text().equals("super");
        boolean delegates = written.is(Kind.NAME)
                && written.text().equals("this")
                && node.text().isEmpty();
        if (owner != null && (above || delegates)) {
            String name = written.is(Kind.MEMBER)
                    ? written.text().replace("__init__", "constructor")
                    : scope.language == Language.RUBY ? scope.node.text() : "constructor";
            List<Type> line = run.types.line(owner);
            return run.types
                    .declared(scope.nearestSelf(), line.subList(above ? 1 : 0, line.size()), name, count)
                    .orElseGet(() -> new Value(run.types.describe(owner) + "." + name, node.place()));
        }
        return switch (written.kind()) {
            case MEMBER -> run.names.member(receiver, written.text(), written, count);
            case NAME -> run.names.find(written, scope, count);
            default -> run.eval(written, scope);
        };
    }

    /** Runs a function as a framework would, with no caller. */
    Value root(Closure function) {
        boolean wired = function.node().text().equals("constructor")
                || Injection.isBean(function.node())
                || function.node().text().startsWith("New");
        BiFunction<Node, Scope, Value> outside =
                (parameter, scope) -> parameter.child(1).present()
                        ? loosened(run.eval(parameter.child(1), scope))
                        : wired ? run.injection.injected(parameter, scope) : run.injection.given(parameter, scope);
        return run.apart(function.node(), () -> {
            Value result = unprompted(function, outside);
            // A factory's work is in the function that it returns.
            if (result.function != null && !isRunning(result.function.node())) {
                Promises.join(unprompted(result.function, run.injection::given), run.trace);
            }
            return result;
        });
    }

    private Value unprompted(Closure function, BiFunction<Node, Scope, Value> parameters) {
        return run.control.within(
                Region.Form.CALL, function.node(), region -> body(function, Arguments.NONE, parameters, region));
    }

    private static Value loosened(Value value) {
        return value.isSubstantial() ? value : value.loose();
    }

    Value own(Value callee, Node at, Arguments arguments, Scope caller) {
        Closure function = Objects.requireNonNull(callee.function);
        Node node = function.node();
        Step step = new Step(Step.Form.OWN, at.name(), at, function.self(), arguments, run.trace);
        step.callee = callee;
        if (isRunning(node) || !hasRoom()) {
            step.result = Value.from("", at.place(), arguments.all());
            return step.result;
        }
        Value result = run.control.within(Region.Form.CALL, node, region -> {
            region.owners = List.of(step);
            step.bodies.add(region);
            boolean overrides = function.owner() != null
                    && caller.owner != null
                    && function.owner() != caller.owner
                    && function.self() == caller.nearestSelf()
                    && run.types.line(function.owner()).contains(caller.owner);
            region.label = overrides
                    ? "override"
                    : node.text().isEmpty() || !node.text().equals(at.name()) ? "indirect" : "";
            return body(function, arguments, (parameter, scope) -> Value.NOTHING, region);
        });
        boolean computed = !arguments.positional().isEmpty() && (result.isConstant() || !result.present());
        step.result = computed || (!result.isSubstantial() && !result.isConstant() && result.present())
                ? wrapped(result, step)
                : result;
        return step.result;
    }

    /** So that a test of the result leads back to the call. */
    private static Value wrapped(Value result, Step step) {
        if (result.maker != null || result.given) {
            return result;
        }
        Value wrapper = result.present() ? result.loose() : new Value("", step.place());
        wrapper.maker = step;
        wrapper.operator = result.operator;
        return wrapper;
    }

    boolean hasRoom() {
        boolean room = run.trace.fuel > 0 && run.trace.steps.size() < MOST_STEPS;
        run.trace.cut |= !room;
        return room
                && run.trace.open.outward().stream()
                                .filter(region -> region.is(Region.Form.CALL))
                                .count()
                        < DEEPEST;
    }

    /** Runs a function in a region that is already open. */
    Value body(Closure function, Arguments arguments, BiFunction<Node, Scope, Value> missing, Region region) {
        Node node = function.node();
        Scope scope = new Scope(function.scope(), node);
        scope.self = function.self();
        scope.owner = function.owner();
        run.bindings.bind(node.child(3).child(0), function.self(), scope);
        Annotations annotations = new Annotations(run, function);
        Optional<Value> wrapper = annotations.wrapper();
        if (wrapper.isPresent()) {
            annotations.record(region);
            Arguments passed = !arguments.all().isEmpty()
                    ? arguments
                    : new Arguments(
                            node.child(0).children().stream()
                                    .skip(function.self().present() ? 1 : 0)
                                    .map(parameter -> missing.apply(parameter, scope))
                                    .toList(),
                            Map.of());
            return own(wrapper.get(), node, function.self().present() ? passed.behind(function.self()) : passed, scope);
        }
        running.push(node);
        Interpreter.Frame caller = run.frame;
        run.frame = new Interpreter.Frame(run.trace.steps.size());
        boolean spawned = annotations.record(region);
        run.bindings.parameters(function, arguments, parameter -> missing.apply(parameter, scope), scope);
        for (Node parameter : node.child(0).children()) {
            parameter.child(0).all().stream()
                    .filter(name -> name.is(Kind.NAME))
                    .forEach(name -> region.parameters.put(
                            Words.split(name.text() + " " + parameter.child(3).spelled()),
                            scope.names.getOrDefault(name.text(), Value.NOTHING)));
        }
        Value result = node.marked("async") || (spawned && run.trace.root != node)
                ? run.control.within(
                        Region.Form.ASYNC,
                        node,
                        work -> Promises.of(Promises.join(finish(scope, region), run.trace), work))
                : finish(scope, region);
        run.frame = caller;
        running.pop();
        return result;
    }

    private Value finish(Scope scope, Region region) {
        Interpreter.Frame frame = run.frame;
        Value last = run.eval(scope.node.child(1), scope);
        if (!frame.ended.equals("return") || frame.returns.isEmpty()) {
            frame.returns.add(scope.node.child(1).is(Kind.BLOCK) ? Value.NOTHING : last);
        }
        List.copyOf(frame.deferred).forEach(Runnable::run);
        region.value = Operators.either(frame.returns, scope.node.place());
        if (frame.returns.size() > 1 && !region.value.isSubstantial()) {
            // Which of several results it is, is told by the tests on the way.
            Value tested = region.value.loose();
            run.trace.regions.stream()
                    .filter(branch -> branch.from >= frame.from && branch.is(Region.Form.BRANCH))
                    .forEach(branch -> tested.sources.add(branch.value));
            return tested;
        }
        return region.value;
    }
}
