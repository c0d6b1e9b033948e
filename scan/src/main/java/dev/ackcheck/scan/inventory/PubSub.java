package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import java.util.Optional;
import java.util.stream.Stream;

/** Google Pub/Sub's streaming pull. Its clients renew a lease and limit their intake by themselves. */
final class PubSub implements Broker {
    private static final String[] IMPORTS = {"pubsub", "pubsub_v1"};

    @Override
    public String name() {
        return "pubsub";
    }

    @Override
    public String words() {
        return "pubsub.*";
    }

    private static boolean isGoogles(Step step, Facts facts) {
        return step.on("google.*pubsub|pubsub_v1")
                || (facts.repository().mentions(step.file(), IMPORTS)
                        && facts.repository().mentions(step.file(), "google")
                        && step.on("sub|topic|publisher"));
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        boolean listens = step.calls("subscribe|receive|newbuilder|start|listen")
                || (step.calls("on") && step.argument(0).text().equals("message"));
        if (!listens || step.bodies().isEmpty() || !isGoogles(step, facts)) {
            return Optional.empty();
        }
        Value name = step.calls("on|receive|listen")
                ? step.receiver().maker().map(made -> made.argument(0)).orElse(Value.NOTHING)
                : step.argument("subscription", 0);
        Consumer consumer =
                new Consumer(this, clientOf(step), step, Span.of(step.bodies().get(0)), name);
        consumer.set(Key.DONE, Setting.at(Consumer.EXPLICIT, step.place()));
        consumer.set(
                Key.PREFETCH,
                step.options()
                        .find("max(outstanding)?messages|maxoutstandingelementcount")
                        .map(Setting::limit),
                1000,
                "up to 1,000 messages are outstanding");
        consumer.set(
                Key.LEASE,
                step.options()
                        .find("maxextension(time|minutes)?|maxleaseduration|maxackextensionperiod")
                        .map(one -> Setting.millis(one, one.name().endsWith("minutes") ? 60_000 : 1000)),
                3_600_000,
                "a lease is extended for up to an hour");
        if (!facts.serviceMentions(step, "orderingKey", "enableMessageOrdering")) {
            consumer.set(Key.CONCURRENCY, consumer.get(Key.PREFETCH));
        }
        return Optional.of(consumer);
    }

    private static String clientOf(Step step) {
        return switch (step.language()) {
            case GO -> "cloud.google.com/go/pubsub";
            case CSHARP -> "Google.Cloud.PubSub.V1";
            default -> step.language().isScript() ? "@google-cloud/pubsub" : "google-cloud-pubsub";
        };
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.ofNullable(
                step.calls("ack(nowledge|with.*)?")
                        ? Reply.ACK
                        : step.calls("nack(with.*)?")
                                ? Reply.REQUEUE
                                : step.calls("modack|modifyackdeadline") ? Reply.RENEW : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        if (!step.calls("publish(message|json)?") || !isGoogles(step, facts)) {
            return Optional.empty();
        }
        Producer producer = new Producer(
                this,
                clientOf(step),
                step,
                step.receiver()
                        .maker()
                        .filter(made -> made.calls("topic"))
                        .orElse(step)
                        .argument(0));
        producer.set(
                Key.AWAITED, Setting.at(step.language() == Language.RUBY || Producer.isHeeded(step), step.place()));
        return Optional.of(producer);
    }

    @Override
    public Stream<Queue> queues(Facts facts) {
        return Stream.concat(
                facts.calls("createsubscription").stream()
                        .filter(step -> isGoogles(step, facts))
                        .map(step -> queue(
                                step.place(),
                                Options.given(step),
                                step.argument(step.language() == Language.GO ? 1 : 0))),
                facts.config().all().stream()
                        .filter(entry -> entry.leaf().startsWith("resource google_pubsub_subscription "))
                        .map(entry -> queue(
                                entry.place(),
                                facts.blockOf(entry, 0),
                                facts.blockOf(entry, 0).get("name"))));
    }

    private Queue queue(Location place, Options options, Value name) {
        Queue queue = new Queue(this, "pubsub", place, name);
        queue.set(Key.DEAD_LETTER, Setting.at(options.has("deadletterpolicy"), place));
        queue.set(
                Key.ATTEMPTS,
                Setting.byDefault(
                        options.has("deadletterpolicy") ? "" : Setting.UNLIMITED,
                        "with no dead-letter policy, a message comes again until it expires"));
        return queue;
    }
}
