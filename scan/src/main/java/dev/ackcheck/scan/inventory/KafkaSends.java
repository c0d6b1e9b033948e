package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Options;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.project.Version;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The settings of a Kafka producer. */
final class KafkaSends {
    private KafkaSends() {}

    /** @param record the call that has the topic, key and value */
    static void describe(Producer producer, Step record, Facts facts) {
        Step step = producer.step();
        Options options = step.options();
        Function<String, Optional<Option>> setting = regex -> options.find(regex)
                .or(() -> step.language().family().equals("jvm")
                        ? facts.property(step, ".*producer.*(" + regex + ")")
                        : Optional.empty());
        producer.set(
                Key.REPLICATED,
                setting.apply("acks|(request)?requiredacks")
                        .map(one -> Setting.of(
                                Words.is(
                                                        one.value().word(),
                                                        "0|1|none|leader|require(none|one)|noresponse|waitforlocal")
                                                && !one.value().text().equals("-1")
                                        ? false
                                        : one.value().isConstant()
                                                        || one.value().word().contains("all")
                                                ? true
                                                : "",
                                one))
                        .or(() -> weakDefault(producer, facts)));
        producer.set(Key.AWAITED, awaited(producer, facts));
        keyed(producer, record).ifPresent(keyed -> producer.set(Key.KEYED, keyed));
        setting.apply("enableidempotence|idempotent")
                .filter(off -> off.value().isFalse())
                .filter(off -> setting.apply("maxinflight.*|maxopenrequests")
                        .filter(one -> one.value().text().equals("1"))
                        .isEmpty())
                .filter(off -> setting.apply("retries")
                        .filter(one -> one.value().text().equals("0"))
                        .isEmpty())
                .ifPresent(off -> producer.set(Key.ORDERED, Setting.of(false, off)));
    }

    private static Optional<Setting> weakDefault(Producer producer, Facts facts) {
        Step step = producer.step();
        Optional<Version> version = facts.version(step.file(), producer.client());
        Optional<Step> maker = step.receiver().lineage().stream()
                .flatMap(value -> value.maker().stream())
                .filter(made -> made.calls("writer|new(sync|async)?producer|kafkaproducer|aiokafkaproducer"))
                .findFirst();
        String basis = maker.isEmpty()
                        || step.options().get("enableidempotence|idempotent").isTrue()
                ? ""
                : switch (Words.after(producer.client(), '/')) {
                    case "kafka-go" -> maker.get().calls("writer") ? "a Writer's RequiredAcks is RequireNone" : "";
                    case "sarama" -> "RequiredAcks is WaitForLocal";
                    case "kafka-python", "kafka-clients" ->
                        version.filter(known -> !known.atLeast(3, 0)).isPresent() ? "acks is 1 before 3.0" : "";
                    default -> "";
                };
        return basis.isEmpty()
                ? Optional.empty()
                : Optional.of(new Setting("false", List.of(maker.orElseThrow().place()), basis));
    }

    private static Setting awaited(Producer producer, Facts facts) {
        Step step = producer.step();
        Optional<Option> background = step.options()
                .find("async")
                .filter(one -> one.value().isTrue() && !step.options().has("completion"));
        if (background.isPresent()) {
            return Setting.of(false, background.get());
        }
        boolean watched = step.options().has("callback|ondelivery|transactional?id(prefix)?")
                || facts.callsNear(
                                step,
                                "flush|events|errors|successes|begintransaction|executeintransaction|setproducerlistener")
                        .anyMatch(other -> !other.calls("flush")
                                || (step.reaches(other)
                                        && other.regionsApartFrom(step).stream()
                                                .noneMatch(one -> one.is(Region.Form.FINALLY))))
                || facts.property(step, ".*transactionidprefix").isPresent();
        boolean blocks = step.calls("sendandwait|writemessages|sendmessages?")
                || (step.language() == Language.GO && step.argument(1).present());
        return Setting.at(blocks || watched || Producer.isHeeded(step), step.place());
    }

    private static Optional<Setting> keyed(Producer producer, Step record) {
        Step step = producer.step();
        Options given = Options.given(step);
        Optional<Option> balancer = step.options().find("balancer");
        if (step.calls("writemessages")
                && step.receiver().maker().isPresent()
                && balancer.filter(one -> !Words.is(one.value().word(), "roundrobin|leastbytes"))
                        .isEmpty()) {
            return Optional.of(new Setting(
                    "false",
                    List.of(balancer.map(Option::place).orElse(step.receiver().place())),
                    "a Writer's balancer is round robin, which ignores keys"));
        }
        int count = record.arguments().positional().size();
        boolean jvm = step.language().family().equals("jvm");
        boolean inSight = jvm
                ? count >= 2 && !record.argument(1).function().present()
                : given.has("value|messages") || (step.language() == Language.PYTHON && count > 1);
        Value key = jvm
                ? record.argument(count > 2 ? Math.min(count - 2, 2) : -1)
                : given.find("key|partition")
                        .map(Option::value)
                        .orElse(step.argument(step.language() == Language.PYTHON ? 2 : -1));
        boolean random = Keys.freshIn(key, new Span(step.trace(), Math.max(0, step.index() - 4), step.index()))
                        .isPresent()
                && key.maker()
                        .filter(maker -> maker.index() >= step.index() - 4)
                        .isPresent();
        boolean hidden = !jvm
                && given.find("messages")
                        .filter(one -> one.value().items().isEmpty())
                        .isPresent();
        return inSight && !hidden
                ? Optional.of(Setting.at(key.present() && !random, record.place()))
                : Optional.empty();
    }
}
