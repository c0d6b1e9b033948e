package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Core NATS and JetStream. */
final class Nats implements Broker {
    private static final String[] IMPORTS = {"nats", "jetstream"};
    private static final String STREAMING = "jetstream|\\bjs\\b|consumer|\\bcons\\b|pullsub|pull_sub|psub";

    @Override
    public String name() {
        return "nats";
    }

    @Override
    public String words() {
        return "nats(client|conn.*|url|server.*|py)?|.*jetstream.*";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        if (!step.calls("(queue)?subscribe|consume|fetch|messages|nextmessage")
                || step.node().child(0).is(Kind.NAME)
                || !facts.isOf(step, "nats|jetstream", STREAMING + "|\\b(nc|sub\\w*)\\b", IMPORTS)) {
            return Optional.empty();
        }
        if (step.calls(".*subscribe")
                && step.bodies().isEmpty()
                && step.result().calls().stream().anyMatch(call -> call.calls("fetch|nextmessage"))) {
            return Optional.empty();
        }
        Step subscribes =
                step.calls(".*subscribe") ? step : step.receiver().maker().orElse(step);
        Span handler = step.bodies().isEmpty()
                ? Span.after(step)
                : Span.of(step.bodies().get(0));
        Consumer consumer = new Consumer(
                this,
                clientOf(step),
                step,
                handler,
                subscribes.argument(subscribes.language() == Language.GO && !subscribes.calls(".*subscribe") ? 1 : 0));
        if (step.calls(".*subscribe") && !step.on(STREAMING) && consumer.acks().isEmpty()) {
            consumer.set(
                    Key.DONE,
                    new Setting(
                            Consumer.ON_DELIVERY,
                            List.of(step.place()),
                            "core NATS has no ack, and delivers at most once"));
            return Optional.of(consumer);
        }
        jetStream(consumer, facts);
        return Optional.of(consumer);
    }

    private static void jetStream(Consumer consumer, Facts facts) {
        Step step = consumer.anchor();
        Options options = facts.callsNear(step, "add|(add|create)(orupdate)?consumer")
                .filter(made -> made.on("consumer") && Options.given(made).has("durable(name)?|ackpolicy"))
                .findFirst()
                .map(made -> step.options().and(Options.given(made)))
                .orElse(step.options());
        boolean automatic = !step.bodies().isEmpty()
                && step.calls(".*subscribe")
                && !options.get("manualack").isTrue()
                && step.arguments().positional().stream().noneMatch(Value::isFalse)
                && !step.language().isScript();
        consumer.set(
                Key.DONE,
                options.find("ackpolicy|acknone")
                        // A wrapper that can set either policy decides at run time.
                        .filter(one -> !options.has("ackexplicit|ackall")
                                && options.all().stream()
                                        .filter(other -> other.name().equals("ackpolicy"))
                                        .allMatch(other -> other.value().word().contains("none")))
                        .map(one -> Setting.of(Consumer.ON_DELIVERY, one)),
                automatic ? Consumer.ON_RETURN : Consumer.EXPLICIT,
                automatic ? "a message is acked once the callback has returned" : "");
        if (options.has("durable(name)?|ackpolicy|manualack|ackwait|maxdeliver")) {
            consumer.set(
                    Key.ATTEMPTS,
                    options.find("maxdeliver").map(Setting::limit),
                    Setting.UNLIMITED,
                    "MaxDeliver is unlimited");
        }
        consumer.set(
                Key.LEASE,
                options.find("ackwait")
                        .map(one -> Setting.millis(
                                one,
                                step.language() == Language.PYTHON
                                        ? 1000
                                        : step.language().isScript() ? 1e-6 : 1)),
                30_000,
                "AckWait is 30 s");
        consumer.set(Key.PREFETCH, options.find("maxackpending").map(one -> Setting.count(one, 0)));
        if (step.calls("fetch")) {
            consumer.set(
                    Key.BATCH,
                    Setting.count(
                            step.options()
                                    .find("batch|maxmessages")
                                    .orElse(new Option("", "", step.argument(0), step.place())),
                            0));
        }
    }

    private static String clientOf(Step step) {
        return switch (step.language()) {
            case JAVA, KOTLIN -> "jnats";
            case PYTHON -> "nats-py";
            case GO -> "github.com/nats-io/nats.go";
            case CSHARP -> "NATS.Net";
            default -> "nats";
        };
    }

    @Override
    public Optional<Reply> reply(Step step) {
        return Optional.ofNullable(
                step.calls("ack(sync|ack)?|doubleack")
                        ? Reply.ACK
                        : step.calls("nak(withdelay)?")
                                ? Reply.REQUEUE
                                : step.calls("term(withreason)?")
                                        ? Reply.REJECT
                                        : step.calls("inprogress|working|ackprogress") ? Reply.RENEW : null);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        if (!step.calls("publish(msg)?") || !facts.isOf(step, "nats|jetstream", "\\b(js|nc|conn\\w*)\\b", IMPORTS)) {
            return Optional.empty();
        }
        Producer producer = new Producer(
                this,
                clientOf(step),
                step,
                step.argument(step.argument(0).path().toLowerCase(Locale.ROOT).contains("context") ? 1 : 0));
        if (!step.on(STREAMING)) {
            producer.set(Key.CONFIRMED, Setting.byDefault(false, "a core NATS publish gets no answer"));
        } else if (step.language().isScript() || step.name().endsWith("Async")) {
            producer.set(
                    Key.AWAITED,
                    Setting.at(
                            Producer.isHeeded(step) || facts.serviceMentions(step, "PublishAsyncComplete"),
                            step.place()));
        }
        return Optional.of(producer);
    }

    @Override
    public Stream<Queue> queues(Facts facts) {
        return facts.calls("add|(add|create)(orupdate)?stream").stream()
                .filter(step -> step.on("stream") && Options.given(step).has("subjects"))
                .map(step -> {
                    Options options = Options.given(step);
                    Queue queue = new Queue(this, clientOf(step), step.place(), options.get("name"));
                    boolean refuses = options.get("discard(policy)?").word().endsWith("new");
                    boolean works = Words.has(options.get("retention(policy)?").word(), "workqueue|interest");
                    queue.set(
                            Key.LIMIT,
                            options.all().stream()
                                    .filter(one -> !one.value().text().startsWith("-")
                                            && !one.value().isFalse())
                                    .filter(one -> one.is("max(msgs|messages|bytes)")
                                            ? !refuses
                                            : one.is("max(msgs|messages)persubject")
                                                    ? works
                                                            && !options.get("discardnewpersubject")
                                                                    .isTrue()
                                                    : one.is("maxage")
                                                            && (works
                                                                    || one.value()
                                                                                    .millis(1e-6)
                                                                                    .orElse(Double.NaN)
                                                                            <= Queue.SHORT_LIFE_MILLIS))
                                    .map(one -> new Setting(
                                            one.is("maxage") ? "age limit" : "length limit",
                                            List.of(one.place()),
                                            refuses ? "" : "a full stream discards its oldest messages"))
                                    .findFirst());
                    queue.set(Key.DEAD_LETTER, Setting.byDefault(false, ""));
                    queue.set(
                            Key.PERSISTENT,
                            options.find("storage(type)?")
                                    .map(one -> Setting.of(!one.value().word().contains("memory"), one)));
                    return queue;
                });
    }
}
