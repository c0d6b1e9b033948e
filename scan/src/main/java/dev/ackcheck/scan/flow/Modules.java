package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Loads files, and finds a name in another one. */
final class Modules {
    private static final int MOST_CANDIDATES = 8;

    private final Interpreter run;
    private final Map<String, Scope> loaded = new HashMap<>();
    private final Set<String> asking = new HashSet<>();

    Modules(Interpreter run) {
        this.run = run;
    }

    Scope load(String file) {
        Scope known = loaded.get(file);
        if (known != null) {
            return known;
        }
        Node tree = run.repository.tree(file);
        Scope module = new Scope(file, Language.of(file).orElseThrow(), tree);
        loaded.put(file, module);
        List<Node> statements = tree.statements();
        statements.forEach(statement -> hoist(statement, module));
        run.apart(tree, () -> {
            for (Node statement : statements) {
                run.frame.ended = "";
                if (statement.is(Kind.VARIABLE) && module.has(statement.name())) {
                    continue;
                }
                if (!statement.is(Kind.IMPORT) && !statement.is(Kind.CLASS)) {
                    run.eval(statement, module);
                }
            }
            return Value.NOTHING;
        });
        return module;
    }

    /** Declares what may be used above the place where it is written. */
    void hoist(Node statement, Scope scope) {
        if (statement.is(Kind.IMPORT)) {
            declare(statement, scope);
        } else if (statement.is(Kind.CLASS)
                || (statement.is(Kind.FUNCTION) && !statement.child(3).present())) {
            if (!statement.text().isEmpty() && !statement.text().equals(Node.BLOCK)) {
                scope.define(statement.text(), run.eval(statement, scope));
            }
        }
    }

    void declare(Node statement, Scope scope) {
        String local = statement.child(0).child(0).text();
        if (local.equals("*")) {
            scope.wildcards.add(statement.text());
        } else if (!scope.has(local)) {
            scope.pending.put(
                    local,
                    () -> imported(statement.text(), statement.child(0).child(1).text(), statement.place(), scope));
        }
    }

    Value imported(String module, String name, Location at, Scope scope) {
        boolean whole = name.equals("*");
        Value foreign = new Value(whole || name.equals("default") ? module : module + "." + name, at);
        if (scope.language.hasImplicitNames()) {
            return qualified(module, scope).orElse(foreign);
        }
        Optional<Scope> found = ImportPaths.find(module, scope, run.repository).map(this::load);
        if (whole) {
            foreign.module = found.orElse(null);
            return foreign;
        }
        return found.flatMap(there -> member(there, name, -1))
                .or(() -> scope.language == Language.PYTHON
                        ? Optional.of(imported(module + (module.endsWith(".") ? "" : ".") + name, "*", at, scope))
                        : Optional.empty())
                .orElseGet(() -> {
                    foreign.module = name.equals("default") ? found.orElse(null) : null;
                    return foreign;
                });
    }

    /** A JVM import: a class of a package that the repository has, or a member of one. */
    private Optional<Value> qualified(String whole, Scope scope) {
        String name = Words.after(whole, '.');
        String owner = whole.substring(0, Math.max(0, whole.length() - name.length() - 1));
        if (Words.is(Words.after(owner, '.'), "[A-Z].*")) {
            return qualified(owner, scope).flatMap(type -> run.types.member(type, name, -1));
        }
        String[] parts = owner.split("\\.", -1);
        return declaration(
                name,
                scope.file,
                file -> run.repository.mentions(file, "package")
                        && Stream.of(parts).allMatch(part -> run.repository.mentions(file, part))
                        && (file.contains(owner.replace('.', '/'))
                                || !Words.has(
                                        owner,
                                        "^(javax?|jakarta|kotlinx?|org\\.(apache|springframework)|software)\\.")));
    }

    Optional<Value> member(Scope module, String name, int count) {
        if (module.has(name)) {
            return module.own(name).map(value -> value.present() ? value : run.names.assignedLater(name, module));
        }
        Optional<Value> whole = module.own("default");
        if (whole.isPresent()) {
            return Optional.of(run.names.member(whole.get(), name, module.node, count))
                    .filter(Value::present);
        }
        return elsewhere(name, module);
    }

    /** A name that a module neither declares nor imports by name. */
    Optional<Value> elsewhere(String name, Scope module) {
        String question = module.file + " " + name;
        if (!asking.add(question)) {
            return Optional.empty();
        }
        Optional<Value> found = Optional.empty();
        for (String wildcard : List.copyOf(module.wildcards)) {
            found = found.or(() -> module.language.hasImplicitNames()
                    ? Words.is(Words.after(wildcard, '.'), "[A-Z].*")
                            ? qualified(wildcard + "." + name, module)
                            : Optional.empty()
                    : ImportPaths.find(wildcard, module, run.repository)
                            .filter(file -> run.repository.mentions(file, name)
                                    || Repository.stemOf(file).equals("index"))
                            .flatMap(file -> member(load(file), name, -1)));
        }
        if (module.language == Language.GO) {
            found = first(name, siblings(name, module.file));
        } else if (module.language.hasImplicitNames()
                && (module.language == Language.KOTLIN || Words.is(name, "[A-Z$].*"))) {
            found = found.or(() -> declaration(name, module.file, file -> true));
        }
        asking.remove(question);
        return found;
    }

    List<String> siblings(String word, String file) {
        return run.repository.mentioning(file, word).stream()
                .filter(other -> Repository.folderOf(other).equals(Repository.folderOf(file)))
                .toList();
    }

    /** A file named after it is tried first. */
    Optional<Value> declaration(String name, String from, Predicate<String> wanted) {
        boolean constant = from.endsWith(".rb") && Words.is(name, "[A-Z_]+|\\$.*");
        return first(
                name,
                (constant ? run.repository.mentioning(from, name) : run.repository.declaring(from, name))
                        .stream()
                                .filter(wanted)
                                .sorted(Comparator.comparing(file ->
                                        !Words.plain(Repository.stemOf(file)).equals(Words.plain(name))))
                                .limit(MOST_CANDIDATES)
                                .toList());
    }

    /** One of Django's settings. */
    Optional<Value> setting(String name, String from) {
        return first(
                name,
                run.repository.mentioning(from, name).stream()
                        .filter(file -> file.contains("settings"))
                        .toList());
    }

    private Optional<Value> first(String name, List<String> files) {
        return files.stream()
                .filter(file -> declares(run.repository.tree(file), name))
                .findFirst()
                .flatMap(file -> within(load(file), name));
    }

    private static boolean declares(Node tree, String name) {
        return tree.statements().stream()
                .anyMatch(statement -> statement.is(Kind.CLASS)
                        ? statement.text().equals(name)
                                || (isNamespace(statement) && declares(statement.child(1), name))
                        : !statement.is(Kind.IMPORT)
                                && !statement.is(Kind.CALL)
                                && !(statement.is(Kind.FUNCTION)
                                        && statement.child(3).present())
                                && statement.name().equals(name));
    }

    private static boolean isNamespace(Node type) {
        return type.marked("module");
    }

    private Optional<Value> within(Scope module, String name) {
        return module.own(name)
                .map(value -> value.present() ? value : run.names.assignedLater(name, module))
                .or(() -> run.types.allIn(module).stream()
                        .flatMap(type -> run.types.member(type.value, name, -1).stream())
                        .findFirst());
    }
}
