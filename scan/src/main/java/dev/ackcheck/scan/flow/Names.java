package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a name or a member stands for. */
final class Names {
    private final Interpreter run;
    private final Set<String> sought = new HashSet<>();

    Names(Interpreter run) {
        this.run = run;
    }

    Value read(Node name, Scope scope) {
        Value value = find(name, scope, -1);
        // In Ruby, a bare name may be a call.
        return scope.language == Language.RUBY
                        && value.function != null
                        && value.function.node().text().equals(name.text())
                ? run.calls.own(value, name, Arguments.NONE, scope)
                : value;
    }

    /** @param count of the arguments, where it is called; or else -1 */
    Value find(Node node, Scope scope, int count) {
        String name = node.text();
        if (name.equals("this") || name.equals("super")) {
            Value self = scope.nearestSelf();
            return self.present() ? self : new Value(name, node.place());
        }
        for (Scope at = scope; at != null; at = at.parent) {
            Optional<Value> own = at.own(name);
            if (own.isPresent()) {
                return at.parent == null && !own.get().present() ? assignedLater(name, at) : own.get();
            }
            if (at.self.present() && scope.language.hasImplicitNames()) {
                Optional<Value> member = run.types.member(at.self, name, count);
                if (member.isPresent()) {
                    return member.get();
                }
            }
        }
        Scope top = scope.top();
        Value found = run.modules.elsewhere(name, top).orElseGet(() -> new Value(name, node.place()));
        top.define(name, found);
        return found;
    }

    /** A module's variable that one of its functions sets, as a {@code connect()} does. */
    Value assignedLater(String name, Scope module) {
        if (sought.add(module.file + " " + name)) {
            module.node.statements().stream()
                    .map(statement -> statement.is(Kind.VARIABLE) ? statement.child(1) : statement)
                    .filter(function ->
                            function.is(Kind.FUNCTION) && assigns(function, name) && !run.calls.isRunning(function))
                    .findFirst()
                    .ifPresent(function -> run.calls.root(new Closure(function, module, Value.NOTHING, null, false)));
        }
        return module.own(name).filter(Value::present).orElseGet(() -> new Value(name, module.node.place()));
    }

    static boolean assigns(Node function, String name) {
        return function.all().stream()
                .filter(node -> node.is(Kind.ASSIGN) && node.child(1).present())
                .flatMap(node ->
                        node.child(0).is(Kind.LIST) ? node.child(0).children().stream() : Stream.of(node.child(0)))
                .anyMatch(target -> target.text().equals(name) && Words.is(target.spelled(), "(\\w+\\.)?\\w+"));
    }

    void write(Node target, Value value, Scope scope) {
        String name = target.text();
        for (Scope at = scope; at != null; at = at.parent) {
            if (at.has(name)) {
                boolean shadows = scope.language == Language.PYTHON
                        && at != scope
                        && at.own(name).orElseThrow().present();
                if (value.present() || at == scope) {
                    (shadows ? scope : at).define(name, value);
                }
                return;
            }
            boolean hasFields = scope.language.hasImplicitNames() && scope.language != Language.RUBY;
            if (hasFields && at.self.present() && (at.self.type == null || run.types.declares(at.self.type, name))) {
                at.self.set(name, value, target.place());
                return;
            }
        }
        scope.define(name, value);
    }

    /** Forgets the constant of a name that a loop assigns. */
    void unsettle(Node name, Scope scope) {
        for (Scope at = scope; at != null; at = at.parent) {
            Value before = at.names.get(name.text());
            if (before != null && (before.isConstant() || !before.present())) {
                Value varying = Value.from(name.text(), name.place(), List.of(before));
                varying.varies = true;
                at.define(name.text(), varying);
                return;
            }
        }
    }

    Value member(Value owner, String name, Node at, int count) {
        if (!owner.present()) {
            return owner;
        }
        Value field = owner.fields.getOrDefault(name, Value.NOTHING);
        if (field.present()) {
            return field;
        }
        Optional<Value> found = owner.module != null
                ? run.modules.member(owner.module, name, count)
                : owner.type != null ? run.types.member(owner, name, count) : Optional.empty();
        if (found.isPresent()) {
            return found.get();
        }
        if (count < 0) {
            Optional<Value> known = known(owner, name, at);
            if (known.isPresent()) {
                return known.get();
            }
        }
        String path = owner.type != null ? run.types.describe(owner.type) : owner.path();
        return owner.reads.computeIfAbsent(name, key -> {
            Value member = Value.from(path + "." + name, at.place(), List.of(owner));
            member.given = owner.given;
            return member;
        });
    }

    private Optional<Value> known(Value owner, String name, Node at) {
        if (owner.path().equals("time") && Times.unit(name).isPresent()) {
            return Optional.of(Times.of(Times.unit(name).getAsDouble(), at.place()));
        }
        if (owner.isConstant() || owner.closed) {
            return owner.closed && !name.equals("length")
                    ? Optional.of(Value.NOTHING)
                    : name.equals("value") ? Optional.of(owner) : Times.call(name, owner, Arguments.NONE);
        }
        if (owner.path().equals("django.conf.settings")) {
            return run.modules.setting(name, at.place().path());
        }
        return run.outside.member(owner, name, at.place());
    }
}
