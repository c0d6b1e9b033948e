package dev.ackcheck.spec;

import java.util.Optional;
import java.util.function.UnaryOperator;

/** Reads {@code consumes}. */
final class ConsumesReader {
    private ConsumesReader() {}

    static Consumes read(Value value, String brokerType, boolean hasExchanges) {
        Section consumes = value.section().known();
        String from = Placeholders.nonBlankLiteral(consumes.required("from", "orders"));
        Optional<Value> via = consumes.optional("via");
        if (via.isPresent() && !hasExchanges) {
            throw via.get().error("names an exchange, but " + brokerType + " has none", "Remove it");
        }
        Consumes.Message message = MessageReader.read(consumes.section("message"), brokerType);
        Deadline deadline = DeadlineReader.inbound(
                consumes,
                MessageReader.hasHeaders(brokerType),
                message.body().isJsonObject() || !message.fields().isEmpty());
        UnaryOperator<Template> stamped = body -> deadline == null ? body : deadline.addedTo(body);
        return new Consumes(
                from,
                consumes.optional("group").map(Placeholders::nonBlankLiteral).orElse(null),
                via.map(route -> BrokerReader.route(route, "routing-key", from)).orElse(null),
                consumes.optional("dead-letter")
                        .map(Placeholders::nonBlankLiteral)
                        .orElse(null),
                consumes.list("retry", Placeholders::nonBlankLiteral),
                consumes.optional("ordered").map(Value::bool).orElse(false),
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
