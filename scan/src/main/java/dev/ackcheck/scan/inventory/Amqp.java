package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** amqplib, RabbitMQ's Java and .NET clients, pika, amqp091, Bunny, Spring AMQP and Nest. */
final class Amqp implements Broker {
    static final String LIBRARY = "amqp|rabbit|pika|bunny";
    private static final String CHANNEL = "chan|\\bch\\b|queue|exchange|\\b[qx]\\.";
    static final String[] IMPORTS = {"amqp", "amqplib", "amqp091", "rabbitmq", "rabbit", "pika", "aio_pika", "bunny"};

    @Override
    public String name() {
        return "rabbitmq";
    }

    @Override
    public String words() {
        return ".*(amqp|rabbit).*|(aio)?pika|bunny|basic(consume|publish|ack)(async)?|sendtoqueue|assertqueue|manualack|deliverytag";
    }

    @Override
    public Optional<Consumer> consumer(Step step, Facts facts) {
        if (step.annotates("rabbitlistener") && SpringKafka.isHandler(step, "rabbithandler")) {
            return Optional.of(SpringAmqp.consumer(this, step, facts));
        }
        if (step.annotates("(event|message)pattern")
                && facts.setting(step, "transport")
                        .filter(one -> one.value().word().equals("rmq"))
                        .isPresent()) {
            Consumer consumer = new Consumer(
                    this,
                    "@nestjs/microservices",
                    step,
                    Span.of(step.bodies().get(0)),
                    facts.setting(step, "queue").map(Option::value).orElse(Value.NOTHING));
            consumer.set(
                    Key.DONE, facts.setting(step, "noAck").map(Amqp::automatic), Consumer.ON_DELIVERY, "noAck is true");
            consumer.set(
                    Key.PREFETCH,
                    facts.setting(step, "prefetchCount").map(Setting::limit),
                    Setting.UNLIMITED,
                    "prefetchCount is 0, which is no limit");
            consumer.set(Key.CONCURRENCY, consumer.get(Key.PREFETCH));
            return Optional.of(consumer);
        }
        boolean events = step.calls("received") && step.on("consumer");
        boolean consumes = step.calls("basicconsume")
                ? step.language() != Language.CSHARP || !step.bodies().isEmpty()
                : (step.calls("consume(withcontext)?") || (step.calls("subscribe") && step.language() == Language.RUBY))
                        && (facts.isOf(step, LIBRARY, CHANNEL, IMPORTS)
                                || step.options().has("noack|manualack")
                                || step.on("channel\\.consume"));
        return events || consumes
                ? Optional.of(plain(
                        step,
                        events
                                ? facts.callsNear(step, "basicconsume")
                                        .findFirst()
                                        .orElse(step)
                                : step,
                        facts))
                : Optional.empty();
    }

    private static Setting automatic(Option option) {
        return Setting.flag(option, Consumer.ON_DELIVERY, Consumer.EXPLICIT);
    }

    private Consumer plain(Step step, Step consume, Facts facts) {
        Language language = step.language();
        Span handler = step.bodies().isEmpty()
                ? Span.after(step)
                : Span.of(step.bodies().get(0));
        int shift = step.calls(".*withcontext") ? 1 : 0;
        boolean onQueue =
                language == Language.RUBY || step.argument(0).function().present();
        Value queue = onQueue
                ? step.receiver().maker().map(made -> made.argument(0)).orElse(Value.NOTHING)
                : consume.argument("queue", shift);
        Consumer consumer = new Consumer(this, clientOf(step), step, handler, named(queue));
        Value flag = consume.argument(
                "autoack",
                language == Language.GO || language == Language.PYTHON
                        ? 2 + shift
                        : language.isScript() || onQueue ? -1 : 1);
        Options given = Options.given(consume);
        Optional<Setting> done = given.find("noack|autoack")
                .or(() -> Optional.of(new Option("", "", flag, consume.place()))
                        .filter(one -> flag.present()
                                && flag.function() == Node.NONE
                                && flag.typeName().isEmpty()))
                .map(Amqp::automatic)
                .or(() ->
                        given.find("manualack").map(one -> Setting.flag(one, Consumer.EXPLICIT, Consumer.ON_DELIVERY)));
        consumer.set(
                Key.DONE,
                done,
                language == Language.RUBY ? Consumer.ON_DELIVERY : Consumer.EXPLICIT,
                language == Language.RUBY ? "manual_ack is false" : "");
        Value channel =
                onQueue ? step.receiver().maker().map(Step::receiver).orElse(Value.NOTHING) : consume.receiver();
        Optional<Setting> prefetch = facts.callsOn(channel, consume, "prefetch|basicqos|qos|setqos")
                .findFirst()
                .map(qos -> Setting.limit(new Option(
                        "",
                        "",
                        qos.argument(
                                "prefetchcount",
                                qos.arguments().positional().size() == 3 && language != Language.GO ? 1 : 0),
                        qos.place())))
                .or(() -> given.find("prefetch").map(Setting::limit));
        consumer.set(Key.PREFETCH, prefetch, Setting.UNLIMITED, "a channel has no prefetch limit");
        if (language.isScript()) {
            consumer.set(Key.CONCURRENCY, consumer.get(Key.PREFETCH));
        }
        consumer.set(
                Key.LEASE,
                facts.property(step, "consumertimeout").map(one -> Setting.millis(one, 1)),
                1_800_000,
                "RabbitMQ's consumer_timeout is 30 minutes");
        return consumer;
    }

    /** The result of a declaration stands for the name that it was given. */
    private static Value named(Value queue) {
        return queue.isConstant()
                ? queue
                : queue.nearest(3).stream()
                        .flatMap(value -> value.maker().stream())
                        .filter(made -> made.calls("assertqueue|queuedeclare"))
                        .map(made -> made.argument("queue", 0))
                        .findFirst()
                        .orElse(queue);
    }

    static String clientOf(Step step) {
        return switch (step.language()) {
            case JAVA, KOTLIN -> step.on("template") ? "spring-rabbit" : "amqp-client";
            case PYTHON -> step.on("aio_pika") ? "aio-pika" : "pika";
            case GO -> "github.com/rabbitmq/amqp091-go";
            case RUBY -> "bunny";
            case CSHARP -> "RabbitMQ.Client";
            default -> "amqplib";
        };
    }

    @Override
    public Optional<Reply> reply(Step step) {
        // Go's and aio-pika's are methods of the delivery; the others take it first.
        int first = step.language() == Language.GO ? 0 : 1;
        if (step.calls("(basic)?ack(nowledge)?|ackall")) {
            return Optional.of(
                    step.argument("multiple", first).isTrue() || step.calls("ackall") ? Reply.ACK_ALL : Reply.ACK);
        }
        if (!step.calls("(basic)?(nack|reject)") || step.on("promise|^reject")) {
            return Optional.empty();
        }
        Value requeue = step.argument("requeue", step.calls(".*nack") ? first + 1 : first);
        boolean byDefault =
                step.language() != Language.RUBY && !(step.calls("reject") && step.language() == Language.PYTHON);
        return Optional.of(requeue.isFalse() || (!requeue.present() && !byDefault) ? Reply.REJECT : Reply.REQUEUE);
    }

    @Override
    public Optional<Producer> producer(Step step, Facts facts) {
        boolean template = step.calls("convertandsend|send") && step.on("(rabbit|amqp)template");
        if (!template
                && !step.calls("basicpublish|sendtoqueue")
                && !(step.calls("publish(with.*)?") && facts.isOf(step, LIBRARY, CHANNEL, IMPORTS))) {
            return Optional.empty();
        }
        int shift = step.calls(".*withcontext") ? 1 : 0;
        Value queue = step.argument(
                "routingkey",
                step.calls("sendtoqueue") || (template && step.arguments().all().size() == 2) ? 0 : 1 + shift);
        Producer producer = new Producer(this, clientOf(step), step, named(queue));
        if (queue.path().toLowerCase(Locale.ROOT).replace("_", "").contains("replyto")) {
            return Optional.of(producer);
        }
        producer.set(
                Key.CONFIRMED,
                new Setting(
                        Boolean.toString(isConfirmed(step, template, facts)),
                        List.of(),
                        "a publish returns once it is written to the socket"));
        Options given = Options.given(step);
        Optional<Setting> persistent = given.find("persistent|deliverymode")
                .map(one -> Setting.of(
                        !(one.name().equals("persistent")
                                ? one.value().isFalse()
                                : Words.is(one.value().word(), "[01]|.*(transient|nonpersistent).*")),
                        one));
        boolean unseen = given.values().stream()
                .anyMatch(value -> value.path().contains("PERSISTENT")
                        || (Words.has(value.path(), "(?i)(prop|opt)\\w*$")
                                && value.maker().isEmpty()));
        if (persistent.isPresent() || !(template || unseen || step.language() == Language.RUBY)) {
            producer.set(Key.PERSISTENT, persistent, false, "a message is transient");
        }
        return Optional.of(producer);
    }

    private static boolean isConfirmed(Step step, boolean template, Facts facts) {
        if (template) {
            return facts.property(step, "springrabbitmqpublisherconfirm(type|s)")
                            .filter(one -> !Words.is(one.value().word(), "none|false"))
                            .isPresent()
                    || facts.serviceMentions(
                            step, "setPublisherConfirmType", "setChannelTransacted", "waitForConfirmsOrDie");
        }
        boolean waits = !step.bodies().isEmpty()
                || facts.callsNear(
                                step,
                                "waitforconfirms.*|addconfirmlistener|notify(publish|confirm)|confirmdelivery|txcommit")
                        .anyMatch(other -> other.trace() == step.trace() || !other.calls("waitfor.*"));
        return waits
                || step.calls(".*deferredconfirm.*")
                || step.on("aio_pika|connection-manager|wrapper")
                || facts.serviceMentions(step, "publisherConfirmationsEnabled");
    }

    @Override
    public Stream<Queue> queues(Facts facts) {
        return AmqpQueues.of(this, facts);
    }
}
