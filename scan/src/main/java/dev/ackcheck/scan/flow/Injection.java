package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Values that no caller in sight supplies: what a framework injects, and what a declared type says. */
final class Injection {
    private static final int MOST_OBJECTS = 4;

    private final Interpreter run;
    private final Map<String, Value> beans = new HashMap<>();
    private final Set<List<Object>> started = new HashSet<>();
    private final Map<List<Object>, Integer> sought = new HashMap<>();

    Injection(Interpreter run) {
        this.run = run;
    }

    /** Its constructor runs when a field is first needed. */
    Value singleton(Type type) {
        if (type.singleton == null) {
            type.singleton = run.types.instance(type, type.node.place());
            type.singleton.shared = true;
        }
        return type.singleton;
    }

    Value field(Value self, Type type, Node member) {
        String name = member.name();
        if (!started.add(List.of(self, member))) {
            return self.fields.getOrDefault(name, new Value(name, member.place()));
        }
        Scope scope = new Scope(type.scope, member);
        scope.self = self;
        scope.owner = type;
        if (self.shared) {
            construct(self, type);
        }
        Value value = Optional.ofNullable(self.fields.get(name))
                .filter(Value::present)
                .or(() -> member.is(Kind.VARIABLE)
                        ? configured(member, scope).or(() -> run.outside.bound(type, member))
                        : Optional.empty())
                .or(() -> Optional.of(run.apart(member, () -> run.eval(member.child(1), scope)))
                        .filter(Value::present))
                .or(() -> self.given && type.scope.language != Language.GO
                        ? Optional.empty()
                        : assignedElsewhere(self, name))
                .orElseGet(() -> self.given && type.scope.language != Language.GO
                        ? given(member, scope)
                        : injected(member, scope));
        if (self.given && !value.shared && value.present()) {
            value.sources.add(self);
        }
        self.fields.put(name, value);
        return value;
    }

    private void construct(Value self, Type type) {
        if (!started.add(List.of(self))) {
            return;
        }
        Type own = Objects.requireNonNullElse(self.type, type);
        if (type.scope.language == Language.GO) {
            run.modules
                    .member(
                            own.scope,
                            "New" + Character.toUpperCase(own.name().charAt(0))
                                    + own.name().substring(1),
                            -1)
                    .or(() -> run.modules.member(own.scope, "New", -1))
                    .map(maker -> maker.function)
                    .map(run.calls::root)
                    .map(made -> made.items.isEmpty() ? made : made.items.get(0))
                    .filter(made -> made.type == own)
                    .ifPresent(made -> self.fields.putAll(made.fields));
        } else {
            run.types
                    .declared(self, run.types.line(own), "constructor", -1)
                    .map(found -> found.function)
                    .ifPresent(run.calls::root);
        }
    }

    /** A field that the constructor sets, or a method such as {@code connect}. */
    Optional<Value> assignedElsewhere(Value self, String name) {
        Type type = self.type;
        if (type == null || (self.given && type.scope.language != Language.GO)) {
            return Optional.empty();
        }
        if (self.shared) {
            construct(self, type);
        }
        for (Type owner : run.types.line(type)) {
            if (self.fields.getOrDefault(name, Value.NOTHING).present()
                    || !run.repository.mentions(owner.scope.file, name)) {
                continue;
            }
            // Objects that make more of their own kind would be followed without end.
            if (started.add(List.of(self, owner, name))
                    && (self.shared || sought.merge(List.of(owner, name), 1, Integer::sum) <= MOST_OBJECTS)) {
                List.copyOf(owner.members).stream()
                        .filter(method ->
                                method.is(Kind.FUNCTION) && !method.text().equals("constructor"))
                        .filter(method -> !run.calls.isRunning(method) && setsField(method, name, owner))
                        .findFirst()
                        .ifPresent(method -> run.calls.root(run.types.closure(method, self, owner)));
            }
        }
        return Optional.ofNullable(self.fields.get(name)).filter(Value::present);
    }

    private static boolean setsField(Node method, String name, Type owner) {
        return Names.assigns(method, name)
                && (!owner.named(name).isEmpty()
                        || method.all().stream()
                                .anyMatch(node -> Words.is(node.spelled(), "(this|self|cls)\\.\\w+")
                                        && node.text().equals(name)));
    }

    private Optional<Value> configured(Node variable, Scope scope) {
        return variable.marks().stream()
                .filter(mark -> mark.is(Kind.CALL) && mark.name().equals("Value"))
                .findFirst()
                .map(mark -> run.outside.expanded(run.eval(mark.child(1), scope)));
    }

    /** A constructor's parameter, or a field that nothing sets. */
    Value injected(Node variable, Scope scope) {
        Optional<Value> configured = configured(variable, scope);
        if (configured.isPresent()) {
            return configured.get();
        }
        Value declared = variable.child(3).present() || variable.name().length() < 4
                ? run.eval(variable.child(3), scope)
                : namesake(variable.name(), scope);
        Optional<Value> bean = scope.language.family().equals("jvm") ? bean(variable, scope) : Optional.empty();
        if (bean.isPresent() || declared.type == null) {
            return bean.orElseGet(() -> opaque(variable, declared, scope));
        }
        return singleton(concrete(declared.type));
    }

    private Type concrete(Type type) {
        return type.isAbstract()
                ? run.types.subtypes(type, 1).stream().findFirst().orElse(type)
                : type;
    }

    /** With no types, {@code paymentService} is taken for a {@code PaymentService}. */
    private Value namesake(String name, Scope scope) {
        String type = Stream.of(name.split("_", -1))
                .filter(part -> !part.isEmpty())
                .map(part -> Character.toUpperCase(part.charAt(0)) + part.substring(1))
                .collect(Collectors.joining());
        return run.modules
                .declaration(type, scope.file, file -> run.repository.appliesTo(file, scope.file))
                .orElse(Value.NOTHING);
    }

    /** A parameter of a function that is called from outside. */
    Value given(Node variable, Scope scope) {
        Value declared = run.eval(variable.child(3), scope);
        if (declared.type != null
                && (declared.type.isAbstract()
                        || Words.has(declared.type.name(), "(Config|Settings|Options|Service|Client)$"))) {
            return singleton(concrete(declared.type));
        }
        Value value = opaque(variable, declared, scope);
        value.type = declared.type;
        value.given = true;
        return value;
    }

    private Value opaque(Node variable, Value declared, Scope scope) {
        List<Value> qualifiers = variable.marks().stream()
                .filter(mark -> mark.is(Kind.CALL) && mark.name().startsWith("Inject"))
                .map(mark -> run.eval(mark.child(1), scope))
                .toList();
        return Value.from(
                (declared.present() ? declared.path() + " " : "") + variable.name(), variable.place(), qualifiers);
    }

    /** A value that nothing is known of takes the type that it is declared with. */
    Value typed(Value value, Node variable, Scope scope) {
        boolean blank =
                value.present() && value.type == null && value.function == null && !value.isConstant() && !value.closed;
        if (blank && variable.child(3).present() && value.declared.isEmpty()) {
            Value declared = run.eval(variable.child(3), scope);
            value.declared = declared.path();
            if (declared.type != null && value.maker == null && value.fields.isEmpty()) {
                value.type = concrete(declared.type);
            }
        }
        return value;
    }

    private Optional<Value> bean(Node variable, Scope scope) {
        String type = variable.child(3).text();
        if (type.isEmpty() || Words.is(type, "String|List|Map|Object|Duration")) {
            return Optional.empty();
        }
        List<Closure> makers = new ArrayList<>();
        for (String file : run.repository.mentioning(scope.file, "Bean")) {
            if (run.repository.mentions(file, type)
                    && run.repository.appliesTo(file, scope.file)
                    && run.repository.text(file).contains("@Bean")) {
                for (Type holder : run.types.allIn(run.modules.load(file))) {
                    holder.members.stream()
                            .filter(method ->
                                    isBean(method) && method.child(4).text().equals(type))
                            .forEach(method -> makers.add(run.types.closure(method, singleton(holder), holder)));
                }
            }
        }
        return makers.stream()
                .min(Comparator.comparing(maker -> !maker.node().text().equals(variable.name())))
                .map(maker -> {
                    String key = maker.node().place().toString();
                    if (beans.putIfAbsent(key, Value.NOTHING) == null) {
                        beans.put(key, typed(run.calls.root(maker), variable, scope));
                    }
                    return beans.get(key);
                })
                .filter(Value::present);
    }

    static boolean isBean(Node method) {
        return method.is(Kind.FUNCTION)
                && method.marks().stream().anyMatch(mark -> mark.name().equals("Bean"));
    }
}
