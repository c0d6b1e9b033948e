package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A listener of Spring's, with the container's settings from the config and the beans. */
final class SpringKafka {
    private SpringKafka() {}

    static Optional<Consumer> consumer(Kafka kafka, Step step, Facts facts) {
        boolean listens = step.annotates("kafkalistener")
                || (step.calls("set(up)?messagelistener") && facts.repository().mentions(step.file(), "kafka"));
        if (!listens || step.bodies().isEmpty() || !isHandler(step, "kafkahandler")) {
            return Optional.empty();
        }
        Region body = step.bodies().get(0);
        Value topics = step.argument("topics|topicpattern", -1);
        Consumer consumer = new Consumer(
                kafka,
                "spring-kafka",
                step,
                Span.of(body),
                topics.items().isEmpty() ? topics : topics.items().get(0));
        boolean manual = body.node().child(0).words().contains("acknowledgment");
        consumer.set(
                Key.DONE,
                manual
                        ? Setting.at(Consumer.EXPLICIT, step.place())
                        : Setting.byDefault(
                                Consumer.ON_RETURN, "the offset is committed once the listener has returned"));
        Options factory = facts.callsNear(step, "defaultkafkaconsumerfactory")
                .sorted(Comparator.comparing(made -> !Facts.isIn(
                        made.trace().root(),
                        step.argument("containerfactory", -1).text())))
                .findFirst()
                .map(Step::options)
                .orElse(Options.of(List.of()));
        Options own = Options.of(step.argument("properties", -1).nearest(12).stream()
                .filter(Value::isConstant)
                .map(property -> property.text().split("[=:]", 2))
                .filter(sides -> sides.length == 2)
                .map(sides -> new Option(
                        Words.plain(sides[0]), "", Value.constant(sides[1].strip(), step.place()), step.place()))
                .toList());
        Kafka.limits(consumer, own.and(factory), facts);
        failures(consumer, body, facts);
        deserializer(consumer, factory, facts);
        return Optional.of(consumer);
    }

    /** An annotation of a class is on all its methods, of which only some are handlers. */
    static boolean isHandler(Step step, String marker) {
        Region body = step.bodies().get(0);
        return step.is(Step.Form.LIBRARY)
                || body.node().marks().contains(step.node())
                || body.owners().stream().anyMatch(owner -> owner.annotates(marker));
    }

    private static void failures(Consumer consumer, Region body, Facts facts) {
        Step step = consumer.anchor();
        Optional<Step> topic = body.owners().stream()
                .filter(owner -> owner.annotates("retryabletopic"))
                .findFirst();
        if (topic.isPresent()) {
            consumer.set(
                    Key.ATTEMPTS,
                    topic.get().options().find("attempts").map(one -> Setting.count(one, 0)),
                    3,
                    "a retry topic makes 3 attempts");
            consumer.set(
                    Key.DEAD_LETTER,
                    Setting.at(
                            !topic.get().options().get("dltstrategy").word().equals("nodlt"),
                            topic.get().place()));
            return;
        }
        Optional<Step> handler = facts.callsNear(step, "(default|seektocurrent)errorhandler")
                .filter(made -> !made.node().spelled().contains("."))
                .sorted(Comparator.comparing(made -> !Facts.isIn(
                        made.trace().root(),
                        step.argument("containerfactory", -1).text())))
                .findFirst();
        if (handler.isEmpty()
                && facts.serviceMentions(
                        step,
                        "CommonErrorHandler",
                        "setCommonErrorHandler",
                        "setErrorHandler",
                        "errorHandler",
                        "RetryTopicConfiguration")) {
            return;
        }
        Optional<Step> backOff = handler.stream()
                .flatMap(made -> made.arguments().all().stream())
                .flatMap(value -> value.maker().stream())
                .filter(made -> made.word().contains("backoff"))
                .findFirst();
        consumer.set(Key.ATTEMPTS, backOff.map(SpringKafka::attemptsOf), 10, "the error handler makes 10 attempts");
        consumer.set(
                Key.DEAD_LETTER,
                new Setting(
                        Boolean.toString(
                                handler.filter(made -> made.arguments().all().size() > (backOff.isPresent() ? 1 : 0))
                                        .isPresent()),
                        handler.map(Step::place).stream().toList(),
                        "with no recoverer, the error handler logs a record that it gives up, and commits it"));
    }

    private static Setting attemptsOf(Step backOff) {
        Value retries = backOff.calls("fixedbackoff")
                ? backOff.argument(1)
                : backOff.calls(".*withmaxretries") ? backOff.argument(0) : Value.NOTHING;
        if (retries.present()) {
            return Setting.count(new Option("", "", retries, backOff.place()), 1);
        }
        return Setting.at(
                Options.in(backOff, List.of(backOff.result())).has("maxelapsedtime|maxattempts")
                        ? ""
                        : Setting.UNLIMITED,
                backOff.place());
    }

    private static void deserializer(Consumer consumer, Options factory, Facts facts) {
        Step step = consumer.anchor();
        String decoding = ".*(json|avro|protobuf).*deserializer.*";
        Optional<Option> named = factory.find("valuedeserializer(class)?")
                .or(() -> facts.property(step, "springkafkaconsumervaluedeserializer"));
        boolean wrapped =
                factory.values().stream().anyMatch(value -> value.path().contains("ErrorHandlingDeserializer"));
        Optional<Location> bare = named.filter(one -> Words.is(one.value().word(), decoding))
                .map(Option::place)
                .or(() -> factory.values().stream()
                        .filter(value -> value.maker().isPresent() && Words.is(value.word(), decoding))
                        .map(Value::place)
                        .findFirst());
        bare.filter(place -> !wrapped)
                .ifPresent(place -> consumer.set(Key.SURVIVES_UNDECODABLE, Setting.at(false, place)));
    }
}
