package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Explorer;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.project.Repository;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a repository does with queues. It is read once, for the scanner's rules and for whoever writes a target. */
public final class Inventory {
    private static final List<Broker> BROKERS = List.of(
            new Kafka(),
            new Amqp(),
            new Sqs(),
            new Nats(),
            new RedisStreams(),
            new Bull(),
            new Celery(),
            new Sidekiq(),
            new PubSub());
    private static final String BROKER_WORDS =
            BROKERS.stream().map(Broker::words).collect(Collectors.joining("|"));
    private static final String RETRY_WORDS =
            ".*(retry|retries|retriable|backoff|deadline|budget).*|.*attempts?|tries|sleep";

    private final Facts facts;
    private final Effects effects;
    private final List<Queue> queues;
    private final List<Consumer> consumers;
    private final List<Producer> producers;
    private final List<Retry> retries;

    private Inventory(Repository repository) {
        facts = new Facts(repository, Inventory::telling);
        effects = new Effects(facts);
        queues = BROKERS.stream().flatMap(broker -> broker.queues(facts)).toList();
        consumers = steps().flatMap(step -> consumerAt(step, facts).stream()).toList();
        producers = steps().flatMap(step -> producerAt(step, facts).stream()).toList();
        consumers.forEach(this::complete);
        Set<Step> anchors = consumers.stream().map(Consumer::anchor).collect(Collectors.toSet());
        retries = Stream.of(
                        facts.traces().stream().flatMap(trace -> RetryLoops.in(trace, effects, anchors::contains)),
                        steps().flatMap(step -> RetryLibrary.of(step).stream()
                                .flatMap(library -> library.retries(step, facts, effects))),
                        consumers.stream().filter(Inventory::retriesItself).map(this::redelivery))
                .flatMap(found -> found)
                .filter(retry ->
                        !retry.effects().isEmpty() && !(retry.get(Key.ATTEMPTS).number() <= 1))
                .toList();
    }

    public static Inventory of(Path root) {
        return new Inventory(new Repository(root, Inventory::interestOf));
    }

    static int interestOf(Language language, String word) {
        if (word.length() > 60) {
            return 0;
        }
        if (Words.pattern(BROKER_WORDS).matcher(word).matches()
                || (language == Language.RUBY && Words.is(word, "perform(async|in|at|later|bulk)?"))) {
            return Explorer.BROKER;
        }
        return Words.pattern(RETRY_WORDS + "|" + timingWords(language))
                        .matcher(word)
                        .matches()
                ? Explorer.RETRY
                : 0;
    }

    /** A language's own words for retries and deadlines, which are common words in the others. */
    private static String timingWords(Language language) {
        return switch (language) {
            case JAVA -> "failsafe|ortimeout|timeoutexception";
            case KOTLIN -> "failsafe|ortimeout|timeoutexception|withtimeout";
            case GO -> "withtimeout|errtimeout|newrequest(withcontext)?";
            case PYTHON -> "tenacity|waitfor|timeouterror|withtimeout";
            case CSHARP ->
                "polly|whenany|timeoutexception|withtimeout|(get|post|put|send)(string|asjson|fromjson)?async";
            default -> "race|(abort)?signal|timeouterror|withtimeout";
        };
    }

    private static Predicate<Step> telling(Facts facts) {
        return step -> takesFromCaller(step)
                || consumerAt(step, facts).isPresent()
                || producerAt(step, facts).isPresent()
                || RetryLibrary.of(step).filter(RetryLibrary::client).isPresent();
    }

    /** A wrapper's call is no consumer until it is seen with its handler. */
    private static boolean takesFromCaller(Step step) {
        return step.is(Step.Form.LIBRARY)
                && step.on("kafka|sarama|amqp|rabbit|pika|bunny|sqs|nats|bull|pubsub")
                && step.arguments().all().stream()
                        .anyMatch(argument -> argument.nearest(8).stream().anyMatch(Value::isGiven));
    }

    private static Optional<Consumer> consumerAt(Step step, Facts facts) {
        return step.is(Step.Form.LIBRARY) || step.is(Step.Form.ANNOTATION)
                ? facts.repository().attempt(step.file(), () -> BROKERS.stream()
                        .flatMap(broker -> broker.consumer(step, facts).stream())
                        .findFirst())
                : Optional.empty();
    }

    static Optional<Producer> producerAt(Step step, Facts facts) {
        return step.is(Step.Form.LIBRARY)
                ? facts.repository().attempt(step.file(), () -> BROKERS.stream()
                        .flatMap(broker -> broker.producer(step, facts).stream())
                        .findFirst())
                : Optional.empty();
    }

    /** A consumer takes from its queue what it does not set itself. */
    private void complete(Consumer consumer) {
        consumer.has(effects.in(consumer.handler()).stream()
                .filter(effect ->
                        effect.changes() && !effect.isBookkeeping() && !consumer.replies(effect.step(), Reply.values()))
                .filter(effect -> effect.step().regions().stream()
                        .noneMatch(region -> region.is(Region.Form.CATCH)
                                && consumer.handler().has(region)))
                .toList());
        if (effects.in(consumer.handler()).stream()
                .noneMatch(effect -> effect.changes() && !effect.isBookkeeping() && !effect.is(Effect.Medium.BROKER))) {
            effects.unseenWork(consumer.handler())
                    .ifPresent(work -> consumer.has(Stream.concat(Stream.of(work), consumer.effects().stream())
                            .toList()));
        }
        queueOf(consumer.broker(), consumer.queue(), consumer.place()).ifPresent(queue -> {
            for (Key key : List.of(Key.LEASE, Key.DEAD_LETTER, Key.QUORUM, Key.ATTEMPTS)) {
                boolean own = consumer.get(key).isSet() && !consumer.is(key, Setting.UNLIMITED);
                if (!own
                        && queue.settings().containsKey(key)
                        && !consumer.broker().matches("nats|redis-streams")) {
                    consumer.set(key, queue.get(key));
                }
            }
        });
    }

    /** By its name; or, where a URL or a variable hides that, the only one there is. */
    public Optional<Queue> queueOf(String broker, Value name, Location user) {
        List<Queue> possible = queues.stream()
                .filter(queue -> queue.broker().equals(broker)
                        && facts.repository().appliesTo(queue.place().path(), user.path()))
                .sorted(Comparator.comparing(queue -> !queue.place().path().equals(user.path())))
                .toList();
        String spelled = Words.plain(name.text() + name.variable() + name.path());
        List<Queue> main =
                possible.stream().filter(queue -> !queue.isSideline()).toList();
        return possible.stream()
                .filter(queue -> Queue.same(name, queue.name()))
                .findFirst()
                .or(() -> broker.equals("rabbitmq") && name.isConstant()
                        ? Optional.empty()
                        : main.stream()
                                .filter(queue -> main.size() == 1
                                        || (queue.name().isConstant()
                                                && spelled.contains(queue.name().word())))
                                .findFirst());
    }

    private static boolean retriesItself(Consumer consumer) {
        Setting attempts = consumer.get(Key.ATTEMPTS);
        return (consumer.acksItself() || consumer.broker().equals("celery"))
                && attempts.number() > 1
                && (attempts.isSet() || !attempts.is(Setting.UNLIMITED));
    }

    private Retry redelivery(Consumer consumer) {
        Setting attempts = consumer.get(Key.ATTEMPTS);
        Retry retry = new Retry(
                consumer.client(),
                attempts.isSet() ? attempts.sources().get(0) : consumer.place(),
                consumer.handler(),
                effects.in(consumer.handler()).stream()
                        .filter(effect ->
                                !effect.changes() || consumer.effects().contains(effect))
                        .toList(),
                true);
        Stream.of(Key.ATTEMPTS, Key.BACKOFF, Key.SELECTIVE).forEach(key -> retry.set(key, consumer.get(key)));
        return retry;
    }

    public Stream<Step> steps() {
        return facts.traces().stream().flatMap(trace -> trace.steps().stream());
    }

    public Facts facts() {
        return facts;
    }

    public Effects effects() {
        return effects;
    }

    public List<Consumer> consumers() {
        return consumers;
    }

    public List<Producer> producers() {
        return producers;
    }

    public List<Queue> queues() {
        return queues;
    }

    public List<Retry> retries() {
        return retries;
    }

    public Optional<Version> versionOf(Item item) {
        return facts.version(item.place().path(), item.client());
    }

    /** The tables, repositories and keys that some steps use. */
    public List<String> storesOf(Span span) {
        return effects.in(span).stream()
                .filter(effect -> effect.is(Effect.Medium.DATABASE, Effect.Medium.KEY_VALUE))
                .map(Effect::what)
                .distinct()
                .toList();
    }

    /** The environment variables that the files of a trace read. */
    public Set<String> variablesOf(Trace trace) {
        return facts.variablesOf(trace.steps().stream()
                .flatMap(step -> Stream.of(step.file(), step.receiver().place().path()))
                .collect(Collectors.toSet()));
    }
}
