package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Idempotency keys, and whether one is the same on every attempt. */
public final class Keys {
    private static final String KEY = ".*(idempoten|dedup).*|x?(client)?request(id|token)|clienttoken|jobid";

    private Keys() {}

    /** What an effect gives the other side, to know a repeat by. */
    public static Optional<Option> of(Effect effect) {
        Step step = effect.step();
        Optional<Option> named = step.options()
                .find(KEY)
                .filter(one -> !one.name().contains("requestid") || !one.name().startsWith("x"));
        if (named.isPresent() || !effect.is(Effect.Medium.SERVICE)) {
            return named;
        }
        List<Node> names = step.is(Step.Form.OWN)
                ? step.callee().function().child(0).children()
                : step.node().rest();
        return IntStream.range(0, names.size())
                .filter(i -> Words.has(names.get(i).words(), "idempoten|dedup"))
                .mapToObj(i -> new Option("", "", step.argument(i), step.place()))
                .filter(one -> one.value().present())
                .findFirst();
    }

    /** The random or clock value, made within a span, that a key comes from. */
    public static Optional<Step> freshIn(Value key, Span span) {
        return partsOf(key).stream()
                .filter(span::makes)
                .flatMap(part -> part.maker().stream())
                .filter(made -> made.is(Step.Form.LIBRARY))
                .filter(made -> (made.on("uuid|ulid|cuid|nanoid|guid|random|securerandom")
                                && !made.calls(
                                        "uuid[35]|v[35]|nameuuidfrombytes|fromstring|(must)?parse|newsha1|newmd5")
                                && made.arguments().all().stream().allMatch(Value::isConstant))
                        || made.calls("now|utcnow|currenttimemillis|nanotime|time|timens"))
                .findFirst();
    }

    /** The part of a key that the broker gives each delivery anew. */
    public static Optional<Value> ofDelivery(Value key) {
        return partsOf(key).stream()
                .filter(
                        part -> Words.has(
                                part.path(),
                                "(?i)(delivery_?tag|receipt_?handle|ack_?id|consumer_?tag|attempts_?made|\\bjob\\.id|\\bjid|request\\.id)$"))
                .findFirst();
    }

    /** It stops at the message, and at whatever a store or a service answered. */
    private static List<Value> partsOf(Value key) {
        return key.lineage(part -> !part.isGiven()
                && part.maker()
                        .filter(made -> made.calls("(find|query|insert|create|save|fetch|receive|poll|xread|post).*")
                                && !made.on("hash|hmac"))
                        .isEmpty()
                && (part.fields().isEmpty() || part == key));
    }
}
