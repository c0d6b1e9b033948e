package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Runs statements, and marks out their regions. */
final class Control {
    private final Interpreter run;
    private final Map<String, Set<String>> changing = new HashMap<>();

    Control(Interpreter run) {
        this.run = run;
    }

    Value run(Node node, Scope scope) {
        return switch (node.kind()) {
            case BLOCK -> block(node, scope);
            case IF -> branch(node, scope);
            case LOOP -> loop(node, scope);
            case TRY -> attempt(node, scope);
            case WITH -> with(node, scope);
            case JUMP -> jump(node, scope);
            case SPAWN -> within(Region.Form.ASYNC, node, region -> run.eval(node.child(0), scope));
            default -> {
                run.frame.deferred.add(
                        0, () -> within(Region.Form.FINALLY, node, region -> run.eval(node.child(0), scope)));
                yield Value.NOTHING;
            }
        };
    }

    /** Afterwards the region's exit says how the work ended, and the statements around it go on. */
    Value within(Region.Form form, Node node, Function<Region, Value> work) {
        Region region = run.trace.enter(form, node);
        String before = run.frame.ended;
        run.frame.ended = "";
        Value value = work.apply(region);
        region.exit = run.frame.ended;
        run.frame.ended = before;
        run.trace.leave(region);
        return value;
    }

    private Value block(Node node, Scope scope) {
        if (scope.language.isScript() || scope.parent != null) {
            node.children().forEach(statement -> run.modules.hoist(statement, scope));
        }
        Value last = Value.NOTHING;
        for (Node statement : node.children()) {
            if (!run.frame.ended.isEmpty()) {
                break;
            }
            if (!(statement.is(Kind.CLASS) && scope.has(statement.text()))) {
                last = run.eval(statement, scope);
            }
        }
        return last;
    }

    private Value branch(Node node, Scope scope) {
        Node test = node.child(0);
        Value condition = run.eval(test, scope);
        Optional<Boolean> known = Operators.truth(condition).filter(truth -> isSteady(test, scope));
        if (known.isPresent()) {
            return run.eval(node.child(known.get() ? 1 : 2), scope);
        }
        Optional<Region> failed = failureTestedBy(test, condition);
        List<Region> sides = new ArrayList<>();
        List<Value> values = new ArrayList<>();
        for (boolean negated : List.of(false, true)) {
            Node body = node.child(negated ? 2 : 1);
            boolean catches = failed.isPresent() && test.text().equals(negated ? "==" : "!=");
            if (body.present() || catches) {
                values.add(within(catches ? Region.Form.CATCH : Region.Form.BRANCH, test, side -> {
                    side.value = condition;
                    side.negated = negated;
                    side.other = catches ? failed.get() : null;
                    sides.add(side);
                    return run.eval(body, scope);
                }));
            }
        }
        if (sides.size() == 2) {
            sides.stream()
                    .filter(side -> side.other == null)
                    .forEach(side -> side.other = sides.get(1 - sides.indexOf(side)));
            if (sides.stream().noneMatch(side -> side.exit.isEmpty())) {
                run.frame.ended = sides.get(1).exit;
            }
        }
        values.add(Value.NOTHING);
        return Operators.either(values, node.place());
    }

    private static Optional<Region> failureTestedBy(Node test, Value condition) {
        return test.is(Kind.BINARY) && !test.child(1).present() && condition.sources.size() == 1
                ? Optional.ofNullable(condition.sources.get(0).work).filter(work -> work.is(Region.Form.TRY))
                : Optional.empty();
    }

    /** A name that its file assigns more than once may hold anything by the time that it is tested. */
    private boolean isSteady(Node test, Scope scope) {
        Set<String> names = changing.computeIfAbsent(scope.file, file -> {
            Set<String> once = new HashSet<>();
            Set<String> again = new HashSet<>();
            for (Node node : scope.top().node.all()) {
                boolean assigns = node.is(Kind.ASSIGN)
                        || (node.is(Kind.VARIABLE) && node.child(1).present());
                boolean keepsArgument =
                        node.child(1).is(Kind.NAME) && node.child(1).text().equals(node.name());
                if (assigns
                        && !keepsArgument
                        && (!once.add(node.name()) || (node.is(Kind.ASSIGN) && !isFirst(node, scope)))) {
                    again.add(node.name());
                }
            }
            return again;
        });
        return test.all().stream()
                .noneMatch(node -> !node.is(Kind.LITERAL)
                        && names.contains(node.text())
                        && !node.text().isEmpty());
    }

    /** Python and Ruby declare by assigning. */
    private static boolean isFirst(Node assignment, Scope scope) {
        return assignment.text().equals("=")
                && assignment.child(0).is(Kind.NAME)
                && (scope.language == Language.PYTHON || scope.language == Language.RUBY);
    }

    private Value loop(Node node, Scope scope) {
        Value source = run.eval(node.child(1), scope);
        for (Node inner : node.child(3).all()) {
            if (inner.is(Kind.ASSIGN) && inner.child(0).is(Kind.NAME)) {
                run.names.unsettle(inner.child(0), scope);
            }
        }
        return loop(node, source, region -> {
            if (node.child(0).present()) {
                run.bindings.bind(node.child(0), elementOf(source, node.child(0)), scope);
            }
            region.value = run.eval(node.child(2), scope);
            return run.eval(node.child(3), scope);
        });
    }

    /** Ranging over a client, or over a batch of records, is how some libraries are read. */
    Value loop(Node node, Value source, Function<Region, Value> body) {
        Optional<Step> reading = Optional.of(source)
                .filter(value -> Words.has(value.path(), "(?i)consumer\\w*( \\w+)?$|\\.(get)?records$"))
                .map(value -> new Step(Step.Form.LIBRARY, "iterate", node, source, Arguments.NONE, run.trace));
        return within(Region.Form.LOOP, node, region -> {
            region.source = source;
            reading.ifPresent(step -> {
                step.callee = source;
                step.bodies.add(region);
            });
            return body.apply(region);
        });
    }

    static Value elementOf(Value source, Node variable) {
        Optional<Value> listed = source.fields.isEmpty()
                ? Lineage.anyEntry(source).or(() -> source.items.stream()
                        .filter(Value::isSubstantial)
                        .findFirst())
                : Optional.empty();
        if (listed.isPresent()) {
            return listed.get();
        }
        Value element = Value.from(variable.name(), variable.place(), List.of(source));
        element.varies = true;
        element.given = source.items.isEmpty();
        return element;
    }

    private Value attempt(Node node, Scope scope) {
        List<Region> parts = new ArrayList<>();
        Value value = within(Region.Form.TRY, node, region -> {
            parts.add(region);
            return run.eval(node.child(0), scope);
        });
        for (Node clause : node.child(1).children()) {
            within(Region.Form.CATCH, clause, region -> {
                region.other = parts.get(0);
                parts.add(region);
                run.bindings.bind(clause.child(1), new Value("error", clause.place()), scope);
                return run.eval(clause.child(2), scope);
            });
        }
        if (node.child(2).present()) {
            within(Region.Form.FINALLY, node.child(2), region -> {
                region.other = parts.get(0);
                return run.eval(node.child(2), scope);
            });
        }
        if (parts.stream().noneMatch(part -> part.exit.isEmpty())) {
            run.frame.ended = parts.get(0).exit;
        }
        return value;
    }

    private Value with(Node node, Scope scope) {
        Value resource = run.eval(node.child(0), scope);
        run.bindings.bind(node.child(1), resource, scope);
        Step owner = new Step(Step.Form.LIBRARY, "with", node.child(0), resource, Arguments.NONE, run.trace);
        owner.callee = resource;
        Value value = within(Region.Form.CALLBACK, node, region -> {
            region.owners = List.of(owner);
            owner.bodies.add(region);
            return run.eval(node.child(2), scope);
        });
        if (owner.on("executor|pool|taskgroup")) {
            Promises.joinSince(owner.index(), run.trace);
        }
        run.frame.ended = owner.bodies.get(0).exit;
        return value;
    }

    private Value jump(Node node, Scope scope) {
        Value value = run.eval(node.child(0), scope);
        if (!run.frame.ended.isEmpty()) {
            return value;
        }
        Node last = node.child(0).is(Kind.LIST)
                ? node.child(0).child(node.child(0).children().size() - 1)
                : node.child(0);
        // Go throws by returning an error.
        boolean fails = scope.language == Language.GO
                && Words.has(last.spelled(), "^err|Err")
                && run.trace.open.outward().stream()
                        .takeWhile(region -> !region.is(Region.Form.CALL) && !region.is(Region.Form.CALLBACK))
                        .anyMatch(region -> region.is(Region.Form.CATCH) || region.is(Region.Form.BRANCH));
        run.frame.ended = fails ? "throw" : node.text();
        new Step(Step.Form.JUMP, run.frame.ended, node, Value.NOTHING, Arguments.of(value), run.trace).result = value;
        if (run.frame.ended.equals("return")) {
            run.frame.returns.add(value);
        }
        return value;
    }
}
