package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The annotations, decorators and class-level options of a function. */
final class Annotations {
    /** Others are many, and decide nothing. */
    private static final String TELLING =
            "(?i).*(listen|handler|process|task|retr|transaction|atomic|async|sched|cron|pattern|subscri|consum"
                    + "|incoming|sidekiq|queue|exception|backoff|timeout|timelimit|idempot|dedup|once|lock|mapping|discard|actor|job|after_).*";

    private final Interpreter run;
    private final Closure function;

    Annotations(Interpreter run, Closure function) {
        this.run = run;
        this.function = function;
    }

    /** What the repository's own decorators make of it, in Python. */
    Optional<Value> wrapper() {
        if (function.decorated() || function.scope().language != Language.PYTHON) {
            return Optional.empty();
        }
        Value bare = new Closure(function.node(), function.scope(), Value.NOTHING, function.owner(), true).value();
        Value wrapped = bare;
        List<Node> marks = function.node().marks();
        for (int i = marks.size() - 1; i >= 0; i--) {
            Node mark = marks.get(i);
            if (mark.is(Kind.CALL) && isOwn(mark)) {
                Value decorator = run.eval(mark.text().equals("bare") ? mark.child(0) : mark, function.scope());
                Value made = decorator.function == null
                        ? wrapped
                        : run.calls.own(decorator, mark, Arguments.of(wrapped), function.scope());
                wrapped = made.function == null ? wrapped : made;
            }
        }
        return wrapped.function() == function.node() ? Optional.empty() : Optional.of(wrapped);
    }

    private boolean isOwn(Node mark) {
        return function.scope().language == Language.PYTHON
                && run.eval(mark.child(0), function.scope()).function != null;
    }

    /** Adds a step for each, and returns whether one of them gives the function a thread of its own. */
    boolean record(Region body) {
        if (function.decorated()) {
            return false;
        }
        List<Step> steps = new ArrayList<>();
        Type type = function.self().type != null && function.owner() != null ? function.self().type : function.owner();
        boolean method = function.node().child(3).present()
                || (function.owner() != null && function.owner().members.contains(function.node()));
        Scope scope = new Scope(function.scope(), function.node());
        scope.self = function.self();
        function.node().marks().forEach(mark -> record(mark, scope, steps));
        if (method && type != null && function.self().present()) {
            for (Type one : run.types.line(type)) {
                Scope around = new Scope(one.scope, one.node);
                around.self = one.value;
                one.node.marks().forEach(mark -> record(mark, around, steps));
            }
            if (Words.is(function.node().text(), "perform|process|work|run|onMessage|[hH]andle.*|Consume.*")) {
                // A library's base class calls these.
                Step entry = new Step(
                        Step.Form.ANNOTATION, "extends", function.node(), function.self(), Arguments.NONE, run.trace);
                entry.callee =
                        new Value(run.types.describe(type), function.node().place());
                steps.add(entry);
            }
        }
        steps.forEach(step -> step.bodies.add(body));
        body.owners = Stream.concat(body.owners.stream(), steps.stream()).toList();
        return steps.stream().anyMatch(step -> step.name().equals("Async"));
    }

    private void record(Node mark, Scope scope, List<Step> steps) {
        if (!mark.is(Kind.CALL) || !Words.is(mark.name(), TELLING) || isOwn(mark)) {
            return;
        }
        Step step = new Step(Step.Form.ANNOTATION, mark.name(), mark, Value.NOTHING, expanded(mark, scope), run.trace);
        step.callee = mark.child(0).is(Kind.NAME)
                        && scope.language != Language.PYTHON
                        && !scope.top().has(mark.name())
                ? new Value(mark.name(), mark.place())
                : run.eval(mark.child(0), scope);
        steps.add(step);
    }

    private Arguments expanded(Node mark, Scope scope) {
        // A function among them, such as a retry's filter, is not part of the body.
        Value all = run.apart(mark, () -> {
            Arguments written = run.arguments(mark.rest(), scope);
            Value holder = new Value("", mark.place());
            written.positional().forEach(value -> holder.items.add(expanded(value)));
            written.named().forEach((key, value) -> holder.fields.put(key, expanded(value)));
            return holder;
        });
        return new Arguments(all.items, all.fields);
    }

    private Value expanded(Value value) {
        value.items.replaceAll(run.outside::expanded);
        return run.outside.expanded(value);
    }
}
