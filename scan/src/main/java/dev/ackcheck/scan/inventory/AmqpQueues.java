package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** RabbitMQ's queues, as code declares them or a definitions file does. */
final class AmqpQueues {
    private AmqpQueues() {}

    static Stream<Queue> of(Amqp amqp, Facts facts) {
        boolean byPolicy = facts.config().all().stream()
                .anyMatch(entry -> entry.plainKey().endsWith("definitiondeadletterexchange"));
        Stream<Queue> inCode = facts.calls("assertqueue|queuedeclare|declarequeue|(quorum)?queue|build").stream()
                .filter(step -> step.calls("build")
                        ? step.on("queuebuilder")
                        : !step.calls("queue")
                                || facts.isOf(step, Amqp.LIBRARY, "(chan|\\bch)\\w*\\.queue", Amqp.IMPORTS))
                .map(step -> declared(amqp, step, byPolicy));
        Stream<Queue> inConfig = facts.config().all().stream()
                .filter(entry -> Words.is(entry.key(), "(queues|policies)\\.\\d+\\.name"))
                .map(entry -> Map.entry(entry, facts.blockOf(entry, 1)))
                .filter(found -> found.getValue().has("vhost|durable|definition"))
                .map(found -> described(
                        new Queue(
                                amqp,
                                "rabbitmq",
                                found.getKey().place(),
                                Value.constant(
                                        found.getKey().value(), found.getKey().place())),
                        found.getValue(),
                        false,
                        byPolicy && found.getKey().key().startsWith("queues")));
        return Stream.concat(inCode, inConfig);
    }

    private static Queue declared(Amqp amqp, Step step, boolean byPolicy) {
        Options options = step.calls("build") ? step.options() : Options.given(step);
        Value name = step.calls("build") ? options.get("(non)?durable") : step.argument("queue|name", 0);
        boolean unseen =
                options.values().stream().anyMatch(value -> value.isGiven() && Words.has(value.path(), "(?i)arg|opt"));
        Queue queue = described(
                new Queue(amqp, Amqp.clientOf(step), step.place(), name),
                options,
                step.calls("quorumqueue"),
                byPolicy || unseen);
        boolean byName = step.language().isScript() || step.language() == Language.PYTHON;
        Value durable = step.calls("build")
                ? Value.NOTHING
                : options.find("durable").map(Option::value).orElse(step.argument(byName ? -1 : 1));
        boolean temporary = options.get("exclusive|autodelete|passive").isTrue()
                || (name.isConstant() && name.text().isEmpty())
                || !name.present();
        boolean byDefault = !durable.present()
                && !queue.is(Key.QUORUM, true)
                && (step.language() == Language.PYTHON || step.language() == Language.RUBY);
        if (temporary) {
            queue.set(Key.PERSISTENT, Setting.UNKNOWN);
        } else if (durable.isFalse() || byDefault || options.has("nondurable")) {
            queue.set(
                    Key.PERSISTENT,
                    new Setting(
                            "false",
                            List.of(options.find("durable").map(Option::place).orElse(step.place())),
                            byDefault ? "a queue is not durable" : ""));
        }
        return queue;
    }

    /** @param elsewhere whether its dead-letter exchange may be set out of sight */
    private static Queue described(Queue queue, Options options, boolean declaredQuorum, boolean elsewhere) {
        boolean quorum = declaredQuorum || options.get("xqueuetype").word().contains("quorum") || options.has("quorum");
        queue.set(Key.QUORUM, Setting.at(quorum, queue.place()));
        if (!elsewhere) {
            queue.set(Key.DEAD_LETTER, Setting.at(options.has("x?deadletterexchange"), queue.place()));
        }
        queue.set(
                Key.ATTEMPTS,
                options.find("x?deliverylimit").map(one -> Setting.count(one, 1)),
                quorum ? 21 : Setting.UNLIMITED,
                quorum
                        ? "from RabbitMQ 4.0, a quorum queue's delivery limit is 20"
                        : "a classic queue has no delivery limit");
        boolean refuses = options.get("x?overflow").word().startsWith("reject");
        queue.set(
                Key.LIMIT,
                options.find(refuses ? "x?(message)?ttl" : "x?(maxlength(bytes)?|(message)?ttl)")
                        .map(one -> Setting.of(one.name().endsWith("ttl") ? "TTL" : "length limit", one)));
        queue.set(
                Key.PERSISTENT,
                options.find("durable").filter(one -> one.value().isFalse()).map(one -> Setting.of(false, one)));
        return queue;
    }
}
