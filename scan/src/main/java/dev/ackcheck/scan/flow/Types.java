package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Classes: their bases, their members and their instances. */
final class Types {
    private static final int MOST_SUBTYPES = 40;

    private final Interpreter run;
    private final Map<Node, Type> nested = new HashMap<>();
    private final Map<List<Object>, List<Type>> subtypes = new HashMap<>();
    private final Set<String> methodsSought = new HashSet<>();

    Types(Interpreter run) {
        this.run = run;
    }

    List<Value> bases(Type type) {
        if (type.bases == null) {
            type.bases = List.of();
            List<Value> found = new ArrayList<>();
            run.apart(type.node.child(0), () -> {
                // Python's Base[T] is an index.
                type.node
                        .child(0)
                        .children()
                        .forEach(base -> found.add(run.eval(base.is(Kind.INDEX) ? base.child(0) : base, type.scope)));
                return Value.NOTHING;
            });
            type.bases = found;
        }
        return type.bases;
    }

    /** Itself, and then its bases. */
    List<Type> line(Type type) {
        List<Type> line = new ArrayList<>(List.of(type));
        for (int i = 0; i < line.size(); i++) {
            for (Value base : bases(line.get(i))) {
                if (base.type != null && !line.contains(base.type)) {
                    line.add(base.type);
                }
            }
        }
        return line;
    }

    /** Its name, after those of its bases. */
    String describe(Type type) {
        return line(type).stream()
                        .flatMap(one -> bases(one).stream())
                        .map(base -> base.path() + " ")
                        .collect(Collectors.joining())
                + type.name();
    }

    boolean declares(Type type, String name) {
        return line(type).stream().anyMatch(one -> !one.named(name).isEmpty());
    }

    Optional<Value> member(Value self, String name, int count) {
        Type type = self.type;
        Value held = self.fields.getOrDefault(name, Value.NOTHING);
        if (held.present() || type == null) {
            return Optional.of(held).filter(Value::present);
        }
        return declared(self, line(type), name, count)
                .or(() -> count < 0 || !type.scope.language.hasImplicitNames()
                        ? run.injection.assignedElsewhere(self, name)
                        : Optional.empty());
    }

    Optional<Value> declared(Value self, List<Type> line, String name, int count) {
        Optional<Value> bodiless = Optional.empty();
        for (Type type : line) {
            List<Node> members = membersOf(type, name);
            Node member = members.stream()
                    .filter(one ->
                            one.is(Kind.FUNCTION) ? one.child(0).children().size() == count : count < 0)
                    .findFirst()
                    .orElse(members.isEmpty() ? Node.NONE : members.get(0));
            if (member.is(Kind.CLASS)) {
                return Optional.of(nested(member, type).value);
            }
            if (member.is(Kind.VARIABLE) || member.is(Kind.ASSIGN)) {
                return Optional.of(run.injection.field(self, type, member));
            }
            if (member.is(Kind.FUNCTION) && member.child(1).present()) {
                Value method = closure(member, self, type).value();
                boolean getter = member.marked("get")
                        || member.marks().stream().anyMatch(mark -> mark.name().endsWith("property"));
                return Optional.of(getter ? run.calls.own(method, member, Arguments.NONE, type.scope) : method);
            }
            if (member.is(Kind.FUNCTION) && bodiless.isEmpty()) {
                bodiless = Optional.of(Value.from(describe(line.get(0)) + "." + name, member.place(), List.of(self)));
                bodiless.get().signature = closure(member, self, type);
            }
        }
        return bodiless;
    }

    Closure closure(Node method, Value self, Type type) {
        boolean elsewhere = !method.place().path().equals(type.scope.file);
        return new Closure(method, elsewhere ? run.modules.load(method.place().path()) : type.scope, self, type, false);
    }

    /** Go's methods are anywhere in their package. */
    private List<Node> membersOf(Type type, String name) {
        if (type.scope.language == Language.GO && methodsSought.add(type.scope.file + " " + type.name() + " " + name)) {
            run.modules.siblings(name, type.scope.file).stream()
                    .filter(file -> run.repository.mentions(file, type.name()))
                    .flatMap(file -> run.repository.tree(file).statements().stream())
                    .filter(one -> one.is(Kind.FUNCTION) && one.text().equals(name))
                    .filter(method -> method.child(3).child(3).text().equals(type.name()))
                    .forEach(type.members::add);
        }
        return type.named(name);
    }

    private Type nested(Node node, Type outer) {
        return nested.computeIfAbsent(node, key -> {
            Scope scope = new Scope(outer.scope, outer.node);
            scope.self = outer.value;
            return new Type(node, scope);
        });
    }

    /** The classes that a module declares, nested ones too. */
    List<Type> allIn(Scope module) {
        List<Type> all = module.node.statements().stream()
                .filter(statement -> statement.is(Kind.CLASS))
                .flatMap(statement -> module.own(statement.text()).stream())
                .flatMap(value -> Stream.ofNullable(value.type))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int i = 0; i < all.size(); i++) {
            Type outer = all.get(i);
            outer.members.stream()
                    .filter(member -> member.is(Kind.CLASS))
                    .forEach(member -> all.add(nested(member, outer)));
        }
        return all;
    }

    /** The classes that extend or implement one, and can have instances. In Go, those that have an interface's methods. */
    List<Type> subtypes(Type type) {
        return subtypes(type, MOST_SUBTYPES);
    }

    /** The files of the rest are not parsed. */
    List<Type> subtypes(Type type, int most) {
        List<Type> known = subtypes.putIfAbsent(List.of(type, most), List.of());
        if (known != null) {
            return known;
        }
        List<String> methods = type.members.stream()
                .filter(member -> member.is(Kind.FUNCTION))
                .map(Node::text)
                .toList();
        boolean byShape = type.scope.language == Language.GO && type.isAbstract() && !methods.isEmpty();
        List<Type> found = run.repository.heading(type.scope.file, byShape ? methods.get(0) : type.name()).stream()
                .limit(MOST_SUBTYPES)
                .filter(file -> byShape || extendsIt(run.repository.tree(file), type.name()))
                .flatMap(file -> allIn(run.modules.load(file)).stream())
                .filter(other -> other != type)
                .filter(other -> byShape
                        ? !other.isAbstract()
                                && methods.stream().allMatch(method -> !membersOf(other, method)
                                        .isEmpty())
                        : line(other).contains(type))
                .flatMap(other -> other.isAbstract() ? subtypes(other, most).stream() : Stream.of(other))
                .distinct()
                .limit(most)
                .toList();
        subtypes.put(List.of(type, most), found);
        return found;
    }

    private static boolean extendsIt(Node tree, String base) {
        return tree.statements().stream()
                .filter(statement -> statement.is(Kind.CLASS))
                .anyMatch(type -> type.child(0).all().stream()
                                .anyMatch(name -> name.text().equals(base))
                        || extendsIt(type.child(1), base));
    }

    Value instance(Type type, Location at) {
        Value made = new Value(describe(type), at);
        made.type = type;
        return made;
    }

    Value construct(Type type, Arguments arguments, Node at, Scope scope) {
        Value made = instance(type, at.place());
        made.birth = run.trace.since(Region.Form.TRY, run.trace.steps.size(), at);
        Optional<Value> constructor =
                declared(made, line(type), "constructor", arguments.all().size());
        if (constructor.isPresent() && constructor.get().function != null) {
            run.calls.own(constructor.get(), at, arguments, scope);
            return made;
        }
        // A data class, or one whose constructor is generated.
        List<Node> fields = type.members.stream()
                .filter(member -> member.is(Kind.VARIABLE) && !member.marked("static"))
                .toList();
        for (int i = 0; i < Math.min(fields.size(), arguments.positional().size()); i++) {
            made.fields.put(fields.get(i).name(), arguments.at(i));
        }
        made.fields.putAll(arguments.named());
        made.sources.addAll(arguments.positional());
        return made;
    }
}
