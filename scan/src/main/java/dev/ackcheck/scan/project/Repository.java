package dev.ackcheck.scan.project;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Parsed;
import dev.ackcheck.scan.syntax.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;

/** The source files under one folder. Paths are from that folder, and a file is parsed when it is first asked for. */
public final class Repository {
    private record Word(String family, int hash) {}

    private static final int MOST_KILOBYTES = 1024;

    private final Path root;
    private final ToIntBiFunction<Language, String> interests;
    private final Map<Language, Map<Integer, Integer>> known = new EnumMap<>(Language.class);
    private final Map<String, String> unread = new ConcurrentSkipListMap<>();
    private final Set<String> files;
    private final Set<String> services = new HashSet<>();
    private final Map<String, Vocabulary> sources = new ConcurrentHashMap<>();
    private final Map<String, List<String>> families = new HashMap<>();
    private final Map<String, List<String>> byName = new HashMap<>();
    private final Map<String, List<String>> byFolder = new HashMap<>();
    private final Map<String, String> goModules = new HashMap<>();
    private final Map<String, Node> trees = new ConcurrentHashMap<>();
    private final Map<Word, List<String>> mentions = new HashMap<>();
    private final Map<Word, List<String>> declarations = new HashMap<>();
    private final Map<Word, List<String>> headers = new HashMap<>();

    /** The interests give a plain word the bits that {@link #withInterest} picks files by. */
    public Repository(Path root, ToIntBiFunction<Language, String> interests) {
        this.interests = interests;
        this.root = root;
        files = new LinkedHashSet<>(Listing.of(root, unread));
        Stream.of(Language.values()).forEach(language -> known.put(language, new ConcurrentHashMap<>()));
        List.copyOf(files).parallelStream()
                .filter(path -> Language.of(path).isPresent())
                .forEach(path -> {
                    Language language = Language.of(path).orElseThrow();
                    sources.put(
                            path,
                            new Vocabulary(
                                    text(path),
                                    language,
                                    word -> interests.applyAsInt(language, word),
                                    Objects.requireNonNull(known.get(language))));
                });
        for (String path : files) {
            String name = Words.after(path, '/');
            byName.computeIfAbsent(name, key -> new ArrayList<>()).add(path);
            byFolder.computeIfAbsent(folderOf(path), key -> new ArrayList<>()).add(path);
            if (Words.is(name, Listing.MANIFEST)) {
                services.add(folderOf(path));
            }
            Vocabulary vocabulary = sources.get(path);
            if (vocabulary != null) {
                String family = familyOf(path);
                families.computeIfAbsent(family, key -> new ArrayList<>()).add(path);
                vocabulary.declared().forEach(hash -> declarations
                        .computeIfAbsent(new Word(family, hash), key -> new ArrayList<>())
                        .add(path));
                vocabulary.headers().forEach(hash -> headers.computeIfAbsent(
                                new Word(family, hash), key -> new ArrayList<>())
                        .add(path));
            }
        }
    }

    public Set<String> files() {
        return Collections.unmodifiableSet(files);
    }

    public List<String> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public List<String> inFolder(String folder) {
        return byFolder.getOrDefault(folder, List.of());
    }

    /** The import path that a go.mod declares. */
    public String goModule(String file) {
        return goModules.computeIfAbsent(
                file, key -> Words.group(text(file), "(?m)^module\\s+(\\S+)").orElse(file));
    }

    public String text(String path) {
        return text(path, MOST_KILOBYTES);
    }

    /** Empty for a file that cannot be read, which is then among {@link #unread}. */
    String text(String path, int mostKilobytes) {
        try {
            Path file = root.resolve(path);
            if (Files.size(file) <= mostKilobytes * 1024L) {
                String text = new String(Files.readAllBytes(file), UTF_8);
                if (text.indexOf('\0') < 0) {
                    return text.startsWith("\uFEFF") ? text.substring(1) : text;
                }
                unread.put(path, "it is not UTF-8 text");
            } else {
                unread.put(path, "it is larger than " + mostKilobytes / 1024 + " MB");
            }
        } catch (IOException | InvalidPathException e) {
            unread.put(path, "it cannot be read");
        }
        return "";
    }

    public Node tree(String path) {
        Node known = trees.get(path);
        if (known != null) {
            return known;
        }
        Parsed parsed = Parsed.of(path, Language.of(path).orElseThrow(), text(path));
        parsed.flaw().ifPresent(flaw -> unread.put(path, flaw));
        trees.put(path, parsed.tree());
        return parsed.tree();
    }

    public List<String> withInterest(int bits) {
        return files.stream()
                .filter(path -> sources.containsKey(path) && (sources.get(path).interest() & bits) != 0)
                .toList();
    }

    public boolean isInteresting(String path, String word) {
        Language language = Language.of(path).orElseThrow();
        return Objects.requireNonNull(known.get(language))
                        .computeIfAbsent(
                                Vocabulary.hash(word), hash -> interests.applyAsInt(language, Words.plain(word)))
                != 0;
    }

    public boolean mentions(String path, String... words) {
        Vocabulary vocabulary = sources.get(path);
        return vocabulary != null && Stream.of(words).anyMatch(word -> vocabulary.mentions(Vocabulary.hash(word)));
    }

    /** The files of the same family of languages that have a word, the nearest first. */
    public List<String> mentioning(String from, String word) {
        int hash = Vocabulary.hash(word);
        return nearestFirst(
                from,
                mentions.computeIfAbsent(
                        new Word(familyOf(from), hash), key -> families.getOrDefault(key.family(), List.of()).stream()
                                .filter(path -> Objects.requireNonNull(sources.get(path))
                                        .mentions(hash))
                                .toList()));
    }

    public List<String> declaring(String from, String word) {
        return nearestFirst(
                from, declarations.getOrDefault(new Word(familyOf(from), Vocabulary.hash(word)), List.of()));
    }

    /** Those that have it in the head of a declaration. */
    public List<String> heading(String from, String word) {
        return nearestFirst(from, headers.getOrDefault(new Word(familyOf(from), Vocabulary.hash(word)), List.of()));
    }

    public static List<String> nearestFirst(String from, List<String> paths) {
        return paths.stream()
                .sorted(Comparator.comparingInt(path -> -sharedFolder(from, path)))
                .toList();
    }

    private static int sharedFolder(String one, String other) {
        int shared = 0;
        for (int i = 0; i < Math.min(one.length(), other.length()) && one.charAt(i) == other.charAt(i); i++) {
            shared = one.charAt(i) == '/' ? i + 1 : shared;
        }
        return shared;
    }

    /** The nearest folder above a file that has a build file. Like every folder here, it is empty or ends in a slash. */
    public String serviceOf(String path) {
        String folder = folderOf(path);
        while (!folder.isEmpty() && !services.contains(folder)) {
            folder = parentOf(folder);
        }
        return folder;
    }

    /** Whether a file is in the service of another, or in none that would exclude it. */
    public boolean appliesTo(String path, String from) {
        return from.startsWith(serviceOf(path));
    }

    public static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }

    public static String parentOf(String folder) {
        return folder.isEmpty() ? "" : folderOf(folder.substring(0, folder.length() - 1));
    }

    public static String stemOf(String path) {
        return Words.after(path, '/').replaceFirst("\\.[^.]*$", "");
    }

    private static String familyOf(String path) {
        return Language.of(path).map(Language::family).orElse("");
    }

    /** A failure of our own on one piece of code is named in the report, and costs the user nothing else. */
    public <T> Optional<T> attempt(String path, Supplier<Optional<T>> reading) {
        try {
            return reading.get();
        } catch (RuntimeException e) {
            StackTraceElement at = Stream.of(e.getStackTrace())
                    .filter(frame -> frame.getClassName().startsWith("dev.ackcheck"))
                    .findFirst()
                    .orElseThrow(() -> e);
            unread.put(
                    path,
                    "Ackcheck itself failed on a part of it (" + e.getClass().getSimpleName() + " at "
                            + at.getFileName() + ":" + at.getLineNumber() + "). Please report it");
            return Optional.empty();
        }
    }

    public void couldNotRead(String path, String why) {
        unread.putIfAbsent(path, why);
    }

    /** Why each file was not read, or not in full. */
    public Map<String, String> unread() {
        return Collections.unmodifiableMap(unread);
    }

    public int sourceCount() {
        return sources.size();
    }

    public List<String> parsed() {
        return trees.keySet().stream().sorted().toList();
    }

    public long lineCount() {
        return sources.values().stream().mapToLong(Vocabulary::lines).sum();
    }
}
