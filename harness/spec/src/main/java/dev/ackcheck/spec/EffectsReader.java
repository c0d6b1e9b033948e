package dev.ackcheck.spec;

import java.util.Map;

/** Reads {@code effects}. */
final class EffectsReader {
    private EffectsReader() {}

    static Map<String, Effect> read(Value value) {
        Map<String, Effect> effects =
                value.section().named(Names.FORM, Names.RULE).map(EffectsReader::effect);
        if (effects.isEmpty()) {
            throw value.error(
                    "is empty", "Name what the target does for each message, as in charge: {http: POST /charges}");
        }
        return effects;
    }

    static String headerOrField(Value value) {
        if (!value.text().startsWith("$")) {
            return HttpReader.headerName(value);
        }
        if (!value.text().matches("\\$\\.[\\w.-]+")) {
            throw value.error("is not a path into the body", "Write it as in $.payment.key");
        }
        return value.text();
    }

    private static Effect effect(Value value) {
        Section effect = value.section()
                .unsupported("sql", "state", "smtp", "command", "deadline", "writes")
                .only("http", "log", "publishes", "identity", "expect", "idempotency-key", "upsert", "respond");
        String kind = effect.atMostOneOf("http", "log", "publishes")
                .orElseThrow(
                        () -> value.error("has none of http, log and publishes", "Add one, as in http: POST /charges"));
        Value pattern = effect.optional(kind).orElseThrow();
        Integer expect = effect.optional("expect").map(Value::positive).orElse(null);
        if (!kind.equals("publishes")) {
            effect.refuse("applies only to a publishes effect", "identity");
        }
        if (kind.equals("http")) {
            return new Effect.Http(
                    HttpReader.request(pattern),
                    effect.optional("idempotency-key")
                            .map(EffectsReader::headerOrField)
                            .orElse(null),
                    effect.optional("upsert").map(Value::bool).orElse(false),
                    // A refused call is no effect, so an effect's answer has to be a success.
                    HttpReader.response(effect.section("respond").only("status", "body", "headers"), 299),
                    expect);
        }
        effect.refuse("applies only to an http effect", "idempotency-key", "upsert", "respond");
        if (kind.equals("publishes")) {
            return new Effect.Publishes(
                    Placeholders.nonBlankLiteral(pattern),
                    effect.optional("identity")
                            .map(EffectsReader::headerOrField)
                            .orElse(null),
                    expect);
        }
        return new Effect.Log(ProcessReader.logPattern(pattern, Placeholders.MESSAGE), expect);
    }
}
