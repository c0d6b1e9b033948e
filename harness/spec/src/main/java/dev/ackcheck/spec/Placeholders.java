package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import dev.ackcheck.stores.spi.StoreType;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** The placeholders that have a value in one part of the file. */
record Placeholders(Set<String> names) {
    static final Placeholders NONE = new Placeholders(Set.of());
    static final Placeholders MESSAGE = new Placeholders(Set.of("id", "key", "seq")).with(DueTime.PLACEHOLDERS);
    static final Placeholders PROCESS =
            new Placeholders(Set.of("http.url", "port", "instance", "scratch")).with(ShortLease.PLACEHOLDERS.keySet());

    private static final Map<String, String> SOURCE_BY_PREFIX = new HashMap<>(
            Map.of("broker", "broker: {type: rabbitmq}", "smtp", "an smtp effect", "tls", "tls: true to a server"));

    static {
        StoreType.installed().keySet().forEach(store -> SOURCE_BY_PREFIX.put(store, store + ": {}"));
    }

    private static final Pattern UNCLOSED = Pattern.compile("(?<!\\$)\\$\\{(?![^${}]*+})");
    private static final String ESCAPE_HINT = "$${ writes a literal ${";
    private static final String FILES_HINT = " (a file must be declared under files, and used in run, setup or env)";

    Placeholders with(Collection<String> more) {
        Set<String> all = new TreeSet<>(names);
        all.addAll(more);
        return new Placeholders(all);
    }

    Placeholders withFiles(Set<String> files) {
        return with(files.stream().map(file -> "files." + file).toList());
    }

    Template template(Value value) {
        return template(value, value.text());
    }

    /** Checks text that was taken from {@code value}, or from a file that it names. */
    Template template(Value value, String text) {
        Template template = new Template(text);
        for (String name : template.placeholders()) {
            if (!names.contains(name)) {
                throw unknown(value, name);
            }
        }
        if (UNCLOSED.matcher(text).find()) {
            throw value.error("has a ${ that is not closed", "Add the }, or escape it: " + ESCAPE_HINT);
        }
        return template;
    }

    /** Text that takes no placeholders, with its escapes undone. */
    static String literal(Value value) {
        return NONE.template(value).render(name -> null);
    }

    /** A setting, which may be given as the short lease. */
    static String setting(Value value) {
        return NONE.with(ShortLease.PLACEHOLDERS.keySet()).template(value).render(ShortLease.PLACEHOLDERS::get);
    }

    static String nonBlankLiteral(Value value) {
        return NONE.template(value, value.nonBlank()).render(name -> null);
    }

    private TargetFileException unknown(Value value, String name) {
        String placeholder = quoted("${" + name + "}");
        String prefix = name.split("[.]", 2)[0];
        if (SOURCE_BY_PREFIX.containsKey(prefix)
                && names.contains("port")
                && names.stream().noneMatch(known -> known.startsWith(prefix))) {
            return value.error(
                    "has " + placeholder + ", but no such server is asked for", "Add " + SOURCE_BY_PREFIX.get(prefix));
        }
        if (names.isEmpty()) {
            return value.error("takes no placeholders, but has " + placeholder, "Write the value out; " + ESCAPE_HINT);
        }
        return value.error(
                "cannot use the placeholder " + placeholder + (name.startsWith("files.") ? FILES_HINT : ""),
                Wording.suggestion(name, names) + "; " + ESCAPE_HINT);
    }
}
