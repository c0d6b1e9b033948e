package dev.ackcheck.scan.flow;

import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Chooses where traces begin: at the functions of files that name a broker or a retry, and then at their callers, so
 * that a wrapper is seen with the handlers and options that it is given.
 */
public final class Explorer {
    /** Bits of a word's interest. Every function of a file that names a broker is run, but only those that name a retry. */
    public static final int BROKER = 1;

    public static final int RETRY = 2;

    private static final int MOST_LEVELS = 3;
    private static final int FEW_FILES = 12;

    private final Repository repository;
    private final Interpreter run;
    private final Set<List<Object>> begun = new HashSet<>();
    private final Map<String, Optional<Option>> settings = new HashMap<>();
    private final Set<Node> expanded = new HashSet<>();

    public Explorer(Repository repository, Config config) {
        this.repository = repository;
        run = new Interpreter(repository, config);
    }

    /**
     * Runs all that is worth it.
     *
     * @param others files that are worth running though no one word of theirs says so
     * @param telling whether a step is one whose callers matter
     */
    public List<Trace> explore(List<String> others, Predicate<Step> telling) {
        repository.withInterest(BROKER | RETRY).parallelStream().forEach(repository::tree);
        Stream.concat(repository.withInterest(BROKER).stream(), others.stream())
                .forEach(file -> begin(file, function -> true));
        repository
                .withInterest(RETRY)
                .forEach(file -> begin(file, function -> function.all().stream()
                        .anyMatch(node -> (!node.is(Kind.LITERAL) || node.text().equals("retry"))
                                && repository.isInteresting(file, node.text()))));
        int seen = 0;
        for (int level = 0; level < MOST_LEVELS; level++) {
            List<Trace> fresh = List.copyOf(run.traces.subList(seen, run.traces.size()));
            seen = run.traces.size();
            fresh.stream()
                    .filter(trace -> trace.steps.stream().anyMatch(telling) && expanded.add(trace.root))
                    .forEach(trace -> beginAtUsersOf(trace.root));
        }

        return outermost();
    }

    private void beginAtUsersOf(Node root) {
        String file = root.place().path();
        if (file.isEmpty()) {
            return;
        }
        if (!root.is(Kind.FUNCTION) || root.text().equals("constructor")) {
            // What is set up here is used by the file's own functions.
            begin(file, function -> true);
        }
        Scope module = run.modules.load(file);
        List<Type> owners = run.types.allIn(module).stream()
                .filter(type -> type.members.contains(root))
                .toList();
        // A user names its class, or imports its file or its Go package.
        boolean byFolder = module.language == Language.GO || Words.is(Repository.stemOf(file), "index|__init__");
        String imported =
                byFolder ? Words.after(Repository.folderOf(file).replaceFirst("/$", ""), '/') : Repository.stemOf(file);
        String[] classes = owners.stream()
                .flatMap(type -> run.types.line(type).stream())
                .map(Type::name)
                .toArray(String[]::new);
        Predicate<String> knowsIt = user -> repository.mentions(user, classes)
                || ((owners.isEmpty() || !module.language.hasImplicitNames())
                        && Stream.of(imported.split("[.-]", -1)).allMatch(part -> repository.mentions(user, part)));
        // A module's users name one of its variables, and a constructor's name its class.
        List<String> names = root == module.node
                ? root.statements().stream()
                        .filter(one ->
                                one.child(1).is(Kind.CALL) || one.child(1).is(Kind.AWAIT))
                        .map(Node::name)
                        .toList()
                : root.is(Kind.FUNCTION) && !root.text().equals("constructor")
                        ? List.of(root.text())
                        : owners.stream().map(Type::name).toList();
        for (String name : names) {
            List<String> users =
                    name.length() < 3 || name.equals("main") ? List.of() : repository.mentioning(file, name);
            users.stream()
                    .filter(user -> users.size() <= FEW_FILES || knowsIt.test(user))
                    .forEach(user -> begin(user, function -> function.all().stream()
                            .anyMatch(node -> node.text().equals(name))));
        }
    }

    private void begin(String file, Predicate<Node> wanted) {
        if (!wanted.test(repository.tree(file))) {
            return;
        }
        Scope module = run.modules.load(file);
        for (Node function : functionsOf(module.node)) {
            if (wanted.test(function)) {
                Type receiver =
                        function.child(3).present() ? run.eval(function.child(3).child(3), module).type : null;
                begin(new Closure(
                        function,
                        module,
                        receiver == null ? Value.NOTHING : run.injection.singleton(receiver),
                        receiver,
                        false));
            }
        }
        for (Type type : run.types.allIn(module)) {
            for (Node member : List.copyOf(type.members)) {
                if (member.place().path().equals(file) && (wanted.test(member) || wanted.test(type.node.child(2)))) {
                    begin(type, member);
                }
            }
        }
    }

    /** A base class's method is run as each class that inherits it. */
    private void begin(Type type, Node member) {
        boolean method = member.is(Kind.FUNCTION) && member.child(1).present();
        if (!method && !member.child(1).is(Kind.CALL)) {
            return;
        }
        List<Type> heirs =
                member.marked("static") || type.scope.language == Language.GO ? List.of() : run.types.subtypes(type);
        for (Type heir : heirs.isEmpty() ? List.of(type) : heirs) {
            Value self = member.marked("static") ? heir.value : run.injection.singleton(heir);
            if (method) {
                begin(run.types.closure(member, self, type));
            } else if (!member.is(Kind.CLASS)) {
                run.injection.field(self, type, member);
            }
        }
    }

    private void begin(Closure function) {
        if (begun.add(List.of(function.node(), function.self()))) {
            run.calls.root(function);
        }
    }

    /** The declared functions, and those that variables and exported objects hold. */
    private static List<Node> functionsOf(Node node) {
        return switch (node.kind()) {
            case FUNCTION -> node.child(1).present() ? List.of(node) : List.of();
            case BLOCK, OBJECT, VARIABLE, ASSIGN, PAIR ->
                node.children().stream()
                        .flatMap(child -> functionsOf(child).stream())
                        .toList();
            default -> List.of();
        };
    }

    /** A function that another trace runs is seen there with its real arguments, so its own trace is left out. */
    private List<Trace> outermost() {
        Map<Node, Set<Node>> callers = new HashMap<>();
        for (Trace trace : run.traces) {
            for (Region region : trace.regions) {
                if (!trace.cut
                        && region.node != trace.root
                        && (region.is(Region.Form.CALL) || region.is(Region.Form.CALLBACK))) {
                    callers.computeIfAbsent(region.node, key -> new HashSet<>()).add(trace.root);
                }
            }
        }
        return run.traces.stream()
                .filter(trace -> callers.getOrDefault(trace.root, Set.of()).stream()
                        .allMatch(
                                caller -> callers.getOrDefault(caller, Set.of()).contains(trace.root)))
                .toList();
    }

    /** What the sources of a file's service set under any of these names, wherever they do it. */
    public Optional<Option> setting(String from, String... names) {
        return Stream.of(names)
                .flatMap(name -> Stream.of(name, "set" + name))
                .flatMap(word -> repository.mentioning(from, word).stream())
                .filter(file -> repository.appliesTo(file, from)
                        && !Words.has(Words.split(file), "\\b(dev|development|local|test)\\b"))
                .flatMap(file -> settingIn(file, names).stream())
                .findFirst();
    }

    public Optional<Option> settingIn(String file, String... names) {
        return settingLike(file, Stream.of(names).map(Words::plain).collect(Collectors.joining("|")));
    }

    public Optional<Option> settingLike(String file, String regex) {
        return settings.computeIfAbsent(file + " " + regex, key -> repository.tree(file).statements().stream()
                .filter(statement -> !statement.is(Kind.IMPORT))
                .flatMap(statement -> statement.all().stream())
                .filter(node ->
                        node.is(Kind.PAIR) || node.is(Kind.ASSIGN) || node.is(Kind.VARIABLE) || node.is(Kind.CALL))
                .filter(node -> node.child(1).present() && Words.is(nameSetBy(node), regex))
                .findFirst()
                .map(node -> new Option(
                        nameSetBy(node),
                        "",
                        run.apart(Node.NONE, () -> run.eval(node.child(1), run.modules.load(file))),
                        node.place())));
    }

    private static String nameSetBy(Node node) {
        Node key = node.child(0);
        return Option.nameOf(
                node.is(Kind.PAIR)
                        ? key.text()
                        : key.is(Kind.INDEX) ? key.child(1).text() : node.name());
    }

    /** The environment variables that some files read. */
    public Set<String> variablesOf(Collection<String> files) {
        return files.stream()
                .flatMap(file -> run.outside.variables.getOrDefault(file, Set.of()).stream())
                .collect(Collectors.toCollection(TreeSet::new));
    }
}
