package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Values that come from the environment or a config file. */
final class Outside {
    private static final String ENVIRONMENT = "(?i)(.*\\.)?(env|environ|environment|getenv)";
    private static final String SETTINGS =
            "(?i)(.*[. ])?(\\w*config|conf|viper|i?configuration|\\w*configservice|settings)";

    private final Config config;
    /** Each variable that is read, by the file that reads it. */
    final Map<String, Set<String>> variables = new HashMap<>();

    Outside(Config config) {
        this.config = config;
    }

    Optional<Value> member(Value owner, String name, Location at) {
        if (Words.is(owner.path(), ENVIRONMENT) && Words.is(name, "[A-Z][A-Z0-9_]*")) {
            return Optional.of(variable(name, Value.NOTHING, at));
        }
        return Words.is(owner.path(), SETTINGS) ? config.find(at.path(), name).map(Outside::valueOf) : Optional.empty();
    }

    Optional<Value> call(Value callee, String name, Arguments arguments, Location at) {
        Value key = arguments.first();
        Value fallback = arguments.named().getOrDefault("default", arguments.at(1));
        if (!key.isConstant()) {
            return Optional.empty();
        }
        String owner = callee.path().substring(0, Math.max(0, callee.path().lastIndexOf('.')));
        boolean gets = Words.is(name, "(?i)get.*|fetch|int|bool|str|float|require.*");
        if (Words.is(name, "(?i)getenv|lookupenv|getenvironmentvariable|env|config")
                || (gets && Words.is(owner, ENVIRONMENT))) {
            return Optional.of(variable(key.text(), fallback, at));
        }
        return gets && Words.is(owner, SETTINGS)
                ? Optional.of(config.find(at.path(), key.text())
                        .map(Outside::valueOf)
                        .orElseGet(() -> variable(key.text(), fallback, at)))
                : Optional.empty();
    }

    /** No condition is decided on it, since a deployment may set it. */
    private Value variable(String name, Value fallback, Location at) {
        variables.computeIfAbsent(at.path(), file -> new TreeSet<>()).add(name);
        Value known = config.find(at.path(), name).map(Outside::valueOf).orElse(fallback);
        Value value = known.isConstant() ? known.loose() : new Value("$" + name, at);
        value.variable = name;
        return value;
    }

    /** A string of an annotation's, with its {@code ${key:default}} filled in. */
    Value expanded(Value written) {
        if (!written.text().contains("${")) {
            return written;
        }
        String file = written.place().path();
        Optional<Entry> entry =
                Words.group(written.text(), "^\\$\\{([\\w.-]+)(?::[^{}]*)?}$").flatMap(key -> config.find(file, key));
        return valueOf(
                entry.orElseGet(() -> new Entry(List.of(), config.expand(file, written.text()), written.place())));
    }

    /** A field of a class that a framework fills from the config. */
    Optional<Value> bound(Type type, Node field) {
        String file = field.place().path();
        String tag = field.marks().stream()
                .filter(mark -> mark.name().equals("tag"))
                .map(mark -> mark.child(1).text())
                .findFirst()
                .orElse("");
        Optional<String> variable = Words.group(tag, "env(?:config)?:\"(\\w+)");
        if (variable.isPresent()) {
            Value fallback = Words.group(tag, "(?i)default:\"([^\"]*)")
                    .map(text -> Value.constant(text, field.place()))
                    .orElse(Value.NOTHING);
            return Optional.of(variable(variable.get(), fallback, field.place()));
        }
        Optional<String> prefix = type.node.marks().stream()
                .filter(mark -> mark.name().equals("ConfigurationProperties"))
                .map(mark ->
                        Words.plain((mark.child(1).is(Kind.PAIR) ? mark.child(1).child(1) : mark.child(1)).text()))
                .findFirst();
        if (prefix.isEmpty() && !Words.has(type.name(), "(Config|Configuration|Properties|Settings|Options)$")) {
            return Optional.empty();
        }
        String stem = prefix.orElse(
                ".*" + Words.plain(type.name().replaceFirst("(Config\\w*|Properties|Settings|Options)$", "")));
        return config.match(file, stem + Words.plain(field.name()))
                .map(Outside::valueOf)
                .map(Value::loose);
    }

    static Value valueOf(Entry entry) {
        if (!entry.value().contains("${")) {
            return Value.constant(entry.value(), entry.place());
        }
        Value unknown = new Value(entry.value(), entry.place());
        unknown.variable = Words.group(entry.value(), "\\$\\{([\\w.-]+)").orElse("");
        return unknown;
    }
}
