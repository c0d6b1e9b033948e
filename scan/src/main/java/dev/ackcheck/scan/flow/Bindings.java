package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/** Declarations, assignments and patterns. */
final class Bindings {
    private static final String ERROR = "err\\d?|.*Err(or)?";

    private final Interpreter run;

    Bindings(Interpreter run) {
        this.run = run;
    }

    Value assign(Node node, Scope scope) {
        Node target = node.child(0);
        int from = run.trace.steps.size();
        Value value = run.eval(node.child(1), scope);
        if (node.is(Kind.VARIABLE)) {
            boolean byType = !node.child(1).present() && node.child(3).present() && scope.language == Language.GO;
            value = byType ? run.injection.given(node, scope) : run.injection.typed(value, node, scope);
        } else if (Words.is(node.text(), "[-+*/]=")) {
            Value before = run.eval(target, scope);
            value = Value.from("", node.place(), List.of(before, value));
            value.operator = node.text().substring(0, 1);
            value.varies = true;
        }
        store(target, value, node, scope);
        if (scope.language == Language.GO) {
            noteError(target, value, from, scope);
        }
        return value;
    }

    /** Go's error stands for the steps that it may come from, and one that is thrown away is caught by nothing. */
    private void noteError(Node target, Value value, int from, Scope scope) {
        Node last = target.is(Kind.LIST) ? target.child(target.children().size() - 1) : target;
        if (!last.is(Kind.NAME) || from == run.trace.steps.size()) {
            return;
        }
        Region covered = run.trace.since(Region.Form.TRY, from, target);
        if (Words.is(last.text(), ERROR)) {
            Value error = Value.from("error", target.place(), List.of(value));
            error.work = covered;
            scope.define(last.text(), error);
        } else if (last.text().equals("_")
                && target.all().stream().allMatch(name -> name.text().length() < 2)) {
            run.control.within(Region.Form.CATCH, target, region -> {
                region.other = covered;
                return Value.NOTHING;
            });
        }
    }

    void bind(Node pattern, Value value, Scope scope) {
        store(pattern, value, Node.NONE, scope);
    }

    private void store(Node target, Value value, Node statement, Scope scope) {
        switch (target.kind()) {
            case NAME -> {
                if (statement.is(Kind.ASSIGN)) {
                    run.names.write(target, value, scope);
                } else {
                    scope.define(target.text(), value);
                }
            }
            case VARIABLE -> bind(target.child(0), value.present() ? value : run.eval(target.child(1), scope), scope);
            case SPREAD -> bind(target.child(0), value, scope);
            case OBJECT ->
                target.rest().forEach(entry -> {
                    boolean whole = entry.is(Kind.SPREAD);
                    bind(
                            entry.child(whole ? 0 : 1),
                            whole
                                    ? value
                                    : run.names.member(value, entry.child(0).text(), entry, -1),
                            scope);
                });
            case LIST -> {
                for (int i = 0; i < target.children().size(); i++) {
                    Value part = value.items.size() == target.children().size()
                            ? value.items.get(i)
                            : i == 0 ? value : Value.from(target.child(i).name(), target.place(), List.of(value));
                    store(target.child(i), part, statement, scope);
                }
            }
            // Ruby's setter is a call.
            case CALL -> store(target.child(0), value, statement, scope);
            case MEMBER, INDEX -> write(target, value, statement, scope);
            default -> {}
        }
    }

    private void write(Node target, Value value, Node statement, Scope scope) {
        Value owner = run.eval(target.child(0), scope);
        Value key = target.is(Kind.INDEX)
                ? run.eval(target.child(1), scope)
                : Value.constant(target.text(), target.place());
        if (owner.present() && (value.present() || !owner.fields.containsKey(key.key()))) {
            owner.set(key.key(), value, target.place());
        }
        new Step(
                        Step.Form.WRITE,
                        target.is(Kind.INDEX) ? "[]" : target.text(),
                        statement,
                        owner,
                        Arguments.of(key, value),
                        run.trace)
                .callee = owner;
    }

    /** A parameter that gets no argument has its default, and in a call from outside it is whatever its type says. */
    void parameters(Closure function, Arguments arguments, Function<Node, Value> missing, Scope scope) {
        List<Node> parameters = function.node().child(0).children();
        Deque<Value> positional = new ArrayDeque<>(arguments.positional());
        Map<String, Value> named = new LinkedHashMap<>(arguments.named());
        Value block = Value.NOTHING;
        if (!positional.isEmpty()
                && scope.language.hasImplicitNames()
                && isBlock(positional.getLast(), function, positional.size())) {
            block = positional.removeLast();
        }
        if (scope.language == Language.RUBY && !function.node().text().equals(Node.BLOCK)) {
            scope.define(Node.BLOCK, block);
        }
        for (Node parameter : parameters) {
            Node pattern = parameter.child(0);
            Value value = Value.NOTHING;
            if (parameter == parameters.get(0) && function.self().present() && Words.is(pattern.text(), "self|cls")) {
                value = function.self();
            } else if (pattern.is(Kind.SPREAD)) {
                value = rest(pattern, positional, named);
            } else if (named.containsKey(parameter.name())) {
                value = Objects.requireNonNull(named.remove(parameter.name()));
            } else if (block.present()
                    && (scope.language == Language.RUBY
                            ? parameter.marked("block_parameter")
                            : parameter == parameters.get(parameters.size() - 1))) {
                value = block;
            } else if (!positional.isEmpty() && !parameter.marked("keyword_parameter")) {
                value = run.injection.typed(positional.removeFirst(), parameter, scope);
            } else if (scope.language == Language.RUBY && !named.isEmpty() && !parameter.marked("keyword_parameter")) {
                value = rest(pattern, positional, named);
            } else {
                value = missing.apply(parameter);
            }
            value = value.present() ? value : run.eval(parameter.child(1), scope);
            bind(pattern, value, scope);
            if (parameter.marked("field") && function.self().present()) {
                function.self().fields.put(parameter.name(), value);
            }
        }
    }

    private static boolean isBlock(Value last, Closure callee, int count) {
        return last.function().text().equals(Node.BLOCK)
                || (last.function != null
                        && count == callee.node().child(0).children().size()
                        && callee.node().child(0).child(count - 1).marked("block_parameter"));
    }

    private static Value rest(Node pattern, Deque<Value> positional, Map<String, Value> named) {
        Value rest = new Value("", pattern.place());
        rest.closed = true;
        if (pattern.is(Kind.SPREAD) && pattern.text().isEmpty()) {
            rest.items.addAll(positional);
            positional.clear();
        } else {
            rest.fields.putAll(named);
            named.clear();
        }
        return rest;
    }
}
