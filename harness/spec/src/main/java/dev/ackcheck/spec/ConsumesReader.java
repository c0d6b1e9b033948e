package dev.ackcheck.spec;

import java.util.Optional;

/** Reads {@code consumes}. */
final class ConsumesReader {
    private ConsumesReader() {}

    static Consumes read(Value value, String brokerType, boolean hasExchanges) {
        Section consumes = value.section()
                .unsupported("deadline")
                .only(
                        "from",
                        "group",
                        "via",
                        "dead-letter",
                        "retry",
                        "ordered",
                        "identity",
                        "message",
                        "poison",
                        "slow");
        String from = Placeholders.nonBlankLiteral(consumes.required("from", "orders"));
        Optional<Value> via = consumes.optional("via");
        if (via.isPresent() && !hasExchanges) {
            throw via.get().error("names an exchange, but " + brokerType + " has none", "Remove it");
        }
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
                MessageReader.read(consumes.section("message"), brokerType),
                consumes.list("poison", MessageReader::textBody),
                consumes.optional("slow").map(MessageReader::slowBody).orElse(null));
    }
}
