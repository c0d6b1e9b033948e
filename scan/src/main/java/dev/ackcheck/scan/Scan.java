package dev.ackcheck.scan;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.rules.Finding;
import dev.ackcheck.scan.rules.Rule;
import dev.ackcheck.scan.rules.Rules;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One reading of one repository. It runs nothing of the repository's, contacts nothing and changes nothing. */
public final class Scan {
    /** The calls of a program are followed by recursion, to a depth that is bounded but large. */
    private static final long STACK_BYTES = 512L << 20;

    private static final int MOST_RELATED = 20;

    private final Path root;
    private final Path here;
    private final Inventory inventory;
    private final List<Candidate> candidates = new ArrayList<>();
    private final List<Candidate> silenced = new ArrayList<>();
    private final Map<String, String> unread = new TreeMap<>();
    private final List<ClassLine> classes;

    private Scan(Path root, Path here, Predicate<String> touched) {
        this.root = root;
        this.here = here;
        inventory = Inventory.of(root);
        Repository repository = inventory.facts().repository();
        Silence silence = new Silence(repository);
        Rules.ALL.stream()
                .flatMap(rule -> causesOf(rule).stream().map(found -> Map.entry(rule, found)))
                .filter(found -> found.getValue().files().stream().anyMatch(touched))
                .sorted(Comparator.comparing(found -> found.getValue().radius()))
                .forEach(found -> {
                    Optional<String> reason = Stream.concat(
                                    Stream.of(found.getValue().place()), found.getValue().related().keySet().stream())
                            .flatMap(place -> silence.reasonFor(found.getKey(), place).stream())
                            .findFirst();
                    List<Candidate> list = reason.isPresent() ? silenced : candidates;
                    list.add(candidate(
                            (reason.isPresent() ? "s" : "c") + (list.size() + 1),
                            found.getKey(),
                            found.getValue(),
                            reason));
                });
        classes = ClassLine.of(inventory, candidates);
        inventory.facts().traces().stream()
                .filter(Trace::isCut)
                .forEach(trace -> repository.couldNotRead(
                        trace.root().place().path(), "its calls were too many to follow to their end"));
        repository.unread().forEach((path, why) -> unread.put(shown(new Location(path, 0)), why));
        silence.mistakes().forEach((place, why) -> unread.put(shown(place), why));
    }

    /**
     * Reads a folder.
     *
     * @param here the folder that paths are shown from
     * @param touched whether a file, by its path from the root, is one whose candidates are wanted
     */
    public static Scan of(Path root, Path here, Predicate<String> touched) throws InterruptedException {
        return onDeepStack(() -> new Scan(
                root.toAbsolutePath().normalize(), here.toAbsolutePath().normalize(), touched));
    }

    /** Reads a folder, and asks no rule. */
    public static Inventory inventoryOf(Path root) throws InterruptedException {
        return onDeepStack(() -> Inventory.of(root.toAbsolutePath().normalize()));
    }

    private static <T> T onDeepStack(Callable<T> reading) throws InterruptedException {
        FutureTask<T> scan = new FutureTask<>(reading);
        new Thread(null, scan, "ackcheck-scan", STACK_BYTES).start();
        try {
            return scan.get();
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException failure ? failure : new IllegalStateException(e.getCause());
        }
    }

    /** Of those with one cause, the gravest stands for the rest. */
    private Collection<Finding> causesOf(Rule rule) {
        Map<String, Finding> causes = new LinkedHashMap<>();
        rule.check(inventory)
                .sorted(Comparator.comparing(Finding::radius)
                        .thenComparing(found -> found.place().path())
                        .thenComparingInt(found -> found.place().line()))
                .forEach(found ->
                        causes.computeIfAbsent(found.cause(), cause -> found).absorb(found));
        return causes.values();
    }

    private Candidate candidate(String id, Rule rule, Finding found, Optional<String> reason) {
        String library = found.item()
                .map(item -> inventory.versionOf(item).map(Version::toString).orElse(item.client()) + ": ")
                .orElse("");
        return new Candidate(
                id,
                rule.defectClass(),
                shown(found.place()),
                rule.oracle().toString(),
                rule.id(),
                found.radius().name().toLowerCase(Locale.ROOT),
                found.summary(),
                found.related().entrySet().stream()
                        .limit(MOST_RELATED)
                        .map(other -> new Candidate.Related(shown(other.getKey()), other.getValue()))
                        .toList(),
                rule.event(),
                found.basis().isEmpty() ? null : library + found.basis(),
                rule.fix(),
                reason.orElse(null));
    }

    String shown(Location place) {
        return new Location(here.relativize(root.resolve(place.path())).toString(), place.line()).toString();
    }

    Path here() {
        return here;
    }

    public Inventory inventory() {
        return inventory;
    }

    /** By blast radius, and then by class. */
    public List<Candidate> candidates() {
        return Collections.unmodifiableList(candidates);
    }

    public List<Candidate> silenced() {
        return Collections.unmodifiableList(silenced);
    }

    public List<ClassLine> classes() {
        return classes;
    }

    /** Why each of these files or lines was not read, or not in full. */
    public Map<String, String> unread() {
        return Collections.unmodifiableMap(unread);
    }
}
