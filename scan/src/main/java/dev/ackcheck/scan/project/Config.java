package dev.ackcheck.scan.project;

import dev.ackcheck.scan.syntax.Words;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The repository's config files, as production would see them: what is for development or tests is left out. */
public final class Config {
    private static final String FORMAT = "(?i)\\.(ya?ml|json|properties|conf|tf|env)$|(^|/)\\.env[.\\w]*$";
    private static final String BY_NAME =
            "(?i)(^|/)((application|bootstrap|appsettings|settings|config|\\.env)[^/]*|(config|configs|conf)/[^/]*)$";
    private static final String NEVER =
            "(?i)lock|package\\.json|tsconfig|openapi|swagger|locales?/|i18n/|\\.ackcheck\\.|(^|/)ackcheck\\.";
    private static final List<String> TOPICS = List.of(
            "kafka",
            "rabbit",
            "sqs",
            "redis",
            "valkey",
            "nats",
            "jetstream",
            "pubsub",
            "celery",
            "retry",
            "maxmemory",
            "appendonly",
            "replica",
            "policies",
            "queue");
    private static final String NOT_PRODUCTION =
            "\\b(dev|development|local|localstack|test|testing|ci|staging|sandbox|example|sample|env template|override|e2e|qa)\\b";

    private final Repository repository;
    private final List<Entry> entries;
    private final Map<String, List<Entry>> byKey = new HashMap<>();

    public Config(Repository repository) {
        this.repository = repository;
        entries = repository.files().stream()
                .filter(path -> Words.has(path, FORMAT) && !Words.has(path, NEVER))
                .filter(path -> !Words.has(Words.split(path.replaceFirst(".*src/main/", "")), NOT_PRODUCTION))
                .sorted(Comparator.comparingInt(Config::rank))
                .flatMap(path -> read(path).stream())
                .toList();
        for (Entry entry : entries) {
            byKey.computeIfAbsent(entry.plainKey(), key -> new ArrayList<>()).add(entry);
            if (entry.path().size() > 2 && Words.is(entry.leaf(), "[A-Z][A-Z0-9_]+")) {
                byKey.computeIfAbsent(Words.plain(entry.leaf()), key -> new ArrayList<>())
                        .add(entry);
            }
        }
    }

    /** A profile overrides the plain file, and a compose file is the last resort. */
    private static int rank(String path) {
        return Words.has(path, "(?i)prod") ? 0 : path.contains("compose") ? 3 : path.contains("application-") ? 1 : 2;
    }

    private List<Entry> read(String path) {
        if (path.endsWith(".json")
                && !Words.has(path, BY_NAME)
                && !Words.has(path, "(?i)definitions|template|stack|infra|deploy")) {
            return List.of();
        }
        String text = repository.text(path);
        String lower = text.toLowerCase(Locale.ROOT);
        if (!Words.has(path, BY_NAME) && TOPICS.stream().noneMatch(lower::contains)) {
            return List.of();
        }
        try {
            List<Entry> all = new ArrayList<>(ConfigFile.read(path, text));
            Set<String> otherProfiles = all.stream()
                    .filter(entry -> Words.is(entry.plainKey(), "springconfigactivateonprofile|springprofiles"))
                    .filter(entry -> !entry.value().contains("prod"))
                    .map(entry -> entry.path().get(0))
                    .collect(Collectors.toSet());
            // The last value of a key wins.
            Collections.reverse(all);
            return all.stream()
                    .filter(entry -> !otherProfiles.contains(entry.path().get(0)))
                    .filter(entry -> !Words.has(entry.key(), "^%?(dev|development|test)\\."))
                    .toList();
        } catch (IOException e) {
            repository.couldNotRead(path, String.valueOf(e.getMessage()));
            return List.of();
        }
    }

    /** A compose file is a developer's, unless its name says otherwise. */
    public static boolean isDeployed(String path) {
        return Words.has(path, "(?i)prod")
                || !Words.has(path, "(?i)compose|docker|(application[^/]*|config\\.ya?ml)$|\\.env");
    }

    /** The first that applies is the one that counts. */
    public List<Entry> all() {
        return entries;
    }

    /** A property or a variable, as the service of a source file gets it. */
    public Optional<Entry> find(String from, String key) {
        return first(from, byKey.getOrDefault(Words.plain(key), List.of()).stream());
    }

    /** The same, by a pattern for the whole plain key. */
    public Optional<Entry> match(String from, String regex) {
        Pattern pattern = Pattern.compile(regex);
        return first(
                from,
                byKey.entrySet().stream()
                        .filter(key -> pattern.matcher(key.getKey()).matches())
                        .flatMap(key -> key.getValue().stream())
                        .sorted(Comparator.comparingInt(entries::indexOf)));
    }

    private Optional<Entry> first(String from, Stream<Entry> found) {
        return found.filter(entry -> repository.appliesTo(entry.place().path(), from))
                .min(Comparator.comparingInt(
                        entry -> -repository.serviceOf(entry.place().path()).length()))
                .map(entry -> new Entry(entry.path(), expand(from, entry.value(), 0), entry.place()));
    }

    /** Fills in each {@code ${key:default}} that has a value. */
    private String expand(String from, String text, int depth) {
        return depth > 3 || text.length() > 1000
                ? text
                : Words.pattern("\\$\\{([\\w.-]+)(?::-?([^{}]*))?}")
                        .matcher(text)
                        .replaceAll(found -> Matcher.quoteReplacement(
                                byKey.getOrDefault(Words.plain(found.group(1)), List.of()).stream()
                                        .filter(entry -> repository.appliesTo(
                                                        entry.place().path(), from)
                                                && !entry.value().equals(text))
                                        .findFirst()
                                        .map(entry -> expand(from, entry.value(), depth + 1))
                                        .orElse(Objects.requireNonNullElse(found.group(2), found.group()))));
    }

    public String expand(String from, String text) {
        return expand(from, text, 0);
    }
}
