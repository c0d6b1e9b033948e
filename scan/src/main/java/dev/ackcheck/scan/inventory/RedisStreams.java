package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Consumer groups of Redis streams, through any client. */
final class RedisStreams implements Broker {
    private static final String READS = "xreadgroup|streamreadgroup";

    @Override
    public String name() {
        return "redis-streams";
    }

    @Override
    public String words() {
        return "x(readgroup|add|trim|autoclaim|claim|pending)|stream(readgroup|add|autoclaim)(async)?|opsforstream|streammessagelistenercontainer";
    }

    private static boolean says(Step step, String word) {
        Options given = Options.given(step);
        return given.find(word).filter(one -> !one.value().isFalse()).isPresent()
                || given.values().stream().anyMatch(value -> value.isConstant() && Words.is(value.word(), word));
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        boolean container = step.calls("receive(autoack)?|register")
                && step.on("streammessagelistenercontainer")
                && !step.bodies().isEmpty();
        if (!container
                && !step.calls(READS)
                && !(step.calls("read")
                        && step.on("opsforstream")
                        && step.argument(0).path().contains("Consumer"))) {
            return Optional.empty();
        }
        Consumer consumer = new Consumer(
                this,
                clientOf(step),
                step,
                container ? Span.of(step.bodies().get(0)) : Span.after(step),
                streamOf(step));
        boolean automatic = step.calls("receiveautoack") || says(step, "noack|autoack(nowledge)?");
        consumer.set(
                Key.DONE,
                Setting.at(
                        automatic ? Consumer.ON_DELIVERY : Consumer.EXPLICIT,
                        Options.given(step).find("noack").map(Option::place).orElse(step.place())));
        boolean counted = container
                || says(step, "count")
                || step.arguments().positional().stream()
                        .anyMatch(one -> step.language() != Language.JAVA
                                && !step.language().isScript()
                                && one.number().isPresent());
        consumer.set(
                Key.PREFETCH,
                counted
                        ? Setting.at("", step.place())
                        : Setting.byDefault(Setting.UNLIMITED, "with no COUNT, a read returns every new entry"));
        // Another program's claims, which come with a reader of their own, are no help to this one.
        Optional<Step> claim = facts.callsNear(step, "x(auto)?claim.*|stream(auto)?claim.*|claim")
                .filter(other -> other.trace() == step.trace()
                        || other.trace().steps().stream().noneMatch(read -> read.calls(READS)))
                .findFirst();
        boolean rereads = facts.callsNear(step, READS)
                .flatMap(read -> Options.given(read).values().stream())
                .anyMatch(value ->
                        (Words.is(value.text(), "0(-0)?") && value.number().isEmpty())
                                || (value.varies() && Words.has(value.path(), "(?i)id|cursor")));
        boolean onlyNew = container
                || Options.given(step).values().stream()
                        .anyMatch(value -> value.text().equals(">")
                                || Words.has(value.word(), "lastconsumed|unreceived|undelivered|newmessages"));
        boolean own = facts.callsNear(step, READS)
                .anyMatch(read -> read != step
                        && read.trace() == step.trace()
                        && Options.given(read).values().stream()
                                .noneMatch(value -> value.text().equals(">"))
                        && !read.place().equals(step.place()));
        consumer.set(
                Key.RECLAIMS,
                Setting.byDefault(
                        claim.isPresent() || rereads || own || !onlyNew,
                        "Redis never delivers a pending entry again by itself"));
        consumer.set(
                Key.LEASE,
                claim.flatMap(other -> other.options().find("minidle(time)?").or(() -> Optional.of(
                                        new Option("", "", other.argument(3), other.place()))
                                .filter(one -> one.value().number().isPresent())))
                        .map(one -> Setting.millis(one, 1)));
        return Optional.of(consumer);
    }

    private static Value streamOf(Step step) {
        List<Value> given = step.arguments().positional();
        return IntStream.range(0, given.size())
                .filter(i -> given.get(i).text().equalsIgnoreCase("streams"))
                .mapToObj(i -> step.argument(i + 1))
                .findFirst()
                .orElse(Options.given(step).get("key|lastconsumed|create|stream"));
    }

    private static String clientOf(Step step) {
        return switch (step.language()) {
            case JAVA, KOTLIN -> step.on("jedis") ? "jedis" : step.on("lettuce") ? "lettuce-core" : "spring-data-redis";
            case GO -> "github.com/redis/go-redis";
            case CSHARP -> "StackExchange.Redis";
            default -> step.on("ioredis") ? "ioredis" : "redis";
        };
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.ofNullable(
                step.calls("xack|(stream)?acknowledge") ? Reply.ACK : step.calls("xclaim.*") ? Reply.RENEW : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        if (!step.calls("xadd|streamadd") && !(step.calls("add") && step.on("opsforstream"))) {
            return Optional.empty();
        }
        Producer producer = new Producer(
                this,
                clientOf(step),
                step,
                Options.given(step).find("stream").map(Option::value).orElse(step.argument(0)));
        if (step.language().isScript() && !step.on("multi|pipeline")) {
            producer.set(Key.AWAITED, Setting.at(Producer.isHeeded(step), step.place()));
        }
        return Optional.of(producer);
    }

    /** A stream is declared by the first entry, and a trim is all that can be set for it. */
    @Override
    public Stream<Queue> queues(Facts facts) {
        return facts.calls("xadd|streamadd|xtrim.*|streamtrim").stream()
                .filter(step -> says(step, "maxlen(approx|gth)?") || step.calls("xtrimmaxlen.*|streamtrim"))
                .map(step -> {
                    Queue queue = new Queue(
                            this,
                            clientOf(step),
                            step.place(),
                            Options.given(step)
                                    .find("stream")
                                    .map(Option::value)
                                    .orElse(step.argument(0)));
                    queue.set(
                            Key.LIMIT,
                            new Setting(
                                    "MAXLEN",
                                    List.of(Options.given(step)
                                            .find("maxlen.*")
                                            .map(Option::place)
                                            .orElse(step.place())),
                                    "a trim drops entries that no group has read or acked"));
                    queue.set(Key.DEAD_LETTER, Setting.byDefault(false, ""));
                    return queue;
                });
    }
}
