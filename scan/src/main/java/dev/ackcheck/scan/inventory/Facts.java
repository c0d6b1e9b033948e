package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Explorer;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.project.Config;
import dev.ackcheck.scan.project.Entry;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.project.Versions;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** All that was read of a repository, for the questions that reach past one trace. */
public final class Facts {
    private final Repository repository;
    private final Config config;
    private final Versions versions;
    private final Explorer explorer;
    private final Map<String, List<Step>> byWord = new HashMap<>();
    private final Map<String, List<Step>> matching = new HashMap<>();
    private List<Trace> traces = List.of();

    Facts(Repository repository, Function<Facts, Predicate<Step>> telling) {
        this.repository = repository;
        config = new Config(repository);
        versions = new Versions(repository);
        explorer = new Explorer(repository, config);
        traces = explorer.explore(othersWorthReading(), telling.apply(this));
        matching.clear();
        traces.stream()
                .flatMap(trace -> trace.steps().stream())
                .filter(step -> step.is(Step.Form.LIBRARY))
                .forEach(step -> byWord.computeIfAbsent(step.word(), word -> new ArrayList<>())
                        .add(step));
    }

    /** A Lambda need not name the queue that feeds it, nor a task its library, and Go drops a deadline with a word that is too common elsewhere. */
    private List<String> othersWorthReading() {
        boolean lambdas = hasSqsConfig();
        return repository.files().stream()
                .filter(file -> (lambdas
                                && repository.mentions(file, "Records")
                                && repository.mentions(file, "handler", "lambda_handler", "handleRequest"))
                        || (file.endsWith(".py")
                                && repository.mentions(file, "task")
                                && !repository.mentioning(file, "celery").isEmpty()
                                && Words.has(repository.text(file), "@\\w+\\.task\\b"))
                        || (file.endsWith(".go")
                                && repository.mentions(file, "Background", "TODO")
                                && repository.mentions(file, "ctx")
                                && repository.mentions(file, "http", "grpc", "pb", "client")))
                .toList();
    }

    boolean hasSqsConfig() {
        return config.all().stream().anyMatch(entry -> Words.has(entry.key() + " " + entry.value(), "(?i)sqs"));
    }

    public Repository repository() {
        return repository;
    }

    public Config config() {
        return config;
    }

    public List<Trace> traces() {
        return traces;
    }

    public Optional<Version> version(String file, String library) {
        return versions.of(file, library);
    }

    public Set<String> variablesOf(Collection<String> files) {
        return explorer.variablesOf(files);
    }

    /** Every library call of these names. */
    public List<Step> calls(String regex) {
        return matching.computeIfAbsent(regex, key -> byWord.keySet().stream()
                .filter(word -> Words.is(word, regex))
                .sorted()
                .flatMap(word -> byWord.getOrDefault(word, List.of()).stream())
                .toList());
    }

    /** Those that may bear on a step: of its trace, then on its object, then of its file, then of its service. */
    Stream<Step> callsNear(Step step, String regex) {
        return calls(regex).stream()
                .filter(other -> repository.appliesTo(other.file(), step.file()) || other.trace() == step.trace())
                .sorted(Comparator.comparingInt(other -> other.trace() == step.trace()
                        ? 0
                        : other.receiver() == step.receiver() ? 1 : other.file().equals(step.file()) ? 2 : 3));
    }

    /** The same, but not those on another object of the same kind, where both are seen being made. */
    Stream<Step> callsOn(Value object, Step step, String regex) {
        return callsNear(step, regex)
                .filter(other -> object.maker().isEmpty()
                        || other.receiver().maker().isEmpty()
                        || other.receiver().place().equals(object.place()));
    }

    /** A property of the service's config, by a pattern for its plain key. */
    Optional<Option> property(Step step, String regex) {
        return config.match(step.file(), regex).map(Facts::optionOf);
    }

    static Option optionOf(Entry entry) {
        return new Option(
                Option.nameOf(entry.leaf()),
                Words.plain(entry.path().get(Math.max(0, entry.path().size() - 2))),
                Value.constant(entry.value(), entry.place()),
                entry.place());
    }

    /** The entries of the block that an entry is in, so many keys up. */
    Options blockOf(Entry entry, int up) {
        return Options.of(config.all().stream()
                .filter(other -> other.isBeside(entry, up))
                .flatMap(other -> IntStream.range(
                                Math.max(1, entry.path().size() - up),
                                other.path().size())
                        .mapToObj(end ->
                                optionOf(new Entry(other.path().subList(0, end + 1), other.value(), other.place()))))
                .toList());
    }

    Optional<Option> setting(Step step, String... names) {
        return explorer.setting(step.file(), names);
    }

    /** Whether a call is one of a library: by where its object comes from, or else by its object's name and its file's words. */
    boolean isOf(Step step, String library, String usualNames, String... words) {
        return step.on(library) || (step.on(usualNames) && repository.mentions(step.file(), words));
    }

    /** Whether any source of a step's service has one of these words. */
    boolean serviceMentions(Step step, String... words) {
        return Stream.of(words)
                .flatMap(word -> repository.mentioning(step.file(), word).stream())
                .anyMatch(file -> repository.appliesTo(file, step.file()));
    }

    Optional<Option> settingIn(String file, String name) {
        return explorer.settingIn(file, name);
    }

    /** A constant or field of a step's service, by a pattern for its plain name, among the files that were parsed. */
    public Optional<Option> constant(Step step, String regex) {
        return Repository.nearestFirst(step.file(), repository.parsed()).stream()
                .filter(file -> repository.appliesTo(file, step.file())
                        && Language.of(file).equals(Optional.of(step.language())))
                .flatMap(file -> explorer
                        .settingLike(file, regex)
                        .filter(found -> found.value().isConstant())
                        .stream())
                .findFirst();
    }

    /** What the container factory that a listener names, or else the service's default one, sets. */
    Optional<Option> beanSetting(Step listener, String name) {
        String wanted = listener.argument("containerfactory", -1).text();
        return callsNear(listener, "set" + Words.plain(name))
                .filter(setter -> wanted.isEmpty()
                        ? Words.is(
                                setter.trace().root().name(),
                                "(simple)?[rR]abbitListenerContainerFactory|containerFactory")
                        : isIn(setter.trace().root(), wanted))
                .findFirst()
                .map(setter -> new Option(name, "", setter.argument(0), setter.place()));
    }

    /** Whether a method makes the bean of this name. */
    static boolean isIn(Node method, String bean) {
        return !bean.isEmpty()
                && (method.name().equals(bean)
                        || method.marks().stream()
                                .flatMap(mark -> mark.all().stream())
                                .anyMatch(part -> part.text().equals(bean)));
    }
}
