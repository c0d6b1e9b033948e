package dev.ackcheck.spec;

import dev.ackcheck.brokers.spi.BrokerType;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads {@code consumes}. */
final class ConsumesReader {
    private ConsumesReader() {}

    static Consumes read(Value value, BrokerType broker, boolean hasRegistry) {
        Section consumes = value.section().known();
        Value listed = consumes.required("from", "orders");
        List<String> queues = listed.isList()
                ? listed.list(Placeholders::nonBlankLiteral).stream().distinct().toList()
                : List.of(Placeholders.nonBlankLiteral(listed));
        if (queues.isEmpty()) {
            throw listed.error("names no queue", "Name one, as in from: orders");
        }
        if (queues.size() > 1) {
            consumes.refuse("leads to one queue, and consumes.from has several", "via");
        }
        String from = queues.get(0);
        if (!broker.hasServer() && !queues.stream().allMatch(path -> path.matches("/\\p{Graph}*"))) {
            throw listed.error(
                    "is not a path", "Give the one that " + broker.name() + " posts to, as in /webhooks/orders");
        }
        Optional<Value> via = consumes.optional("via");
        if (via.isPresent() && !broker.topologyKeys().contains("bindings")) {
            throw via.get().error("names an exchange, but " + broker.name() + " has none", "Remove it");
        }
        Consumes.Message message = MessageReader.read(consumes.section("message"), broker, hasRegistry);
        Deadline deadline = DeadlineReader.inbound(
                consumes,
                broker.messageKeys().contains("headers"),
                message.body().isJsonObject() || !message.fields().isEmpty());
        UnaryOperator<Template> stamped = body -> deadline == null ? body : deadline.addedTo(body);
        return new Consumes(
                from,
                queues,
                consumes.optional("group").map(Placeholders::nonBlankLiteral).orElse(null),
                via.map(route -> BrokerReader.route(route, "routing-key", from)).orElse(null),
                consumes.optional("dead-letter")
                        .map(Placeholders::nonBlankLiteral)
                        .orElse(null),
                consumes.list("retry", Placeholders::nonBlankLiteral),
                consumes.optional("ordered").map(Value::bool).orElse(false),
                consumes.optional("guessed").map(Value::bool).orElse(false),
                consumes.optional("identity")
                        .map(identity -> identity.constant(Consumes.Identity.class))
                        .orElse(Consumes.Identity.PAYLOAD),
                DeadlineReader.stamp(message, deadline),
                consumes.list("poison", poison -> stamped.apply(MessageReader.textBody(poison))),
                consumes.optional("slow")
                        .map(MessageReader::slowBody)
                        .map(stamped)
                        .orElse(null),
                deadline);
    }
}
