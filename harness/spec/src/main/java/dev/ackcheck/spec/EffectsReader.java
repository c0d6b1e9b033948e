package dev.ackcheck.spec;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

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

    private static String idempotencyKey(Value value) {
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
                .unsupported("sql", "state", "publishes", "smtp", "command", "deadline", "writes", "identity")
                .only("http", "log", "expect", "idempotency-key", "upsert", "respond");
        String kind = effect.atMostOneOf("http", "log")
                .orElseThrow(() -> value.error("has neither http nor log", "Add one, as in http: POST /charges"));
        Value pattern = effect.optional(kind).orElseThrow();
        Integer expect = effect.optional("expect").map(Value::positive).orElse(null);
        if (kind.equals("http")) {
            return new Effect.Http(
                    HttpReader.request(pattern),
                    effect.optional("idempotency-key")
                            .map(EffectsReader::idempotencyKey)
                            .orElse(null),
                    effect.optional("upsert").map(Value::bool).orElse(false),
                    // A refused call is no effect, so an effect's answer has to be a success.
                    HttpReader.response(effect.section("respond").only("status", "body", "headers"), 299),
                    expect);
        }
        Optional<Value> misplaced = Stream.of("idempotency-key", "upsert", "respond")
                .flatMap(key -> effect.optional(key).stream())
                .findFirst();
        if (misplaced.isPresent()) {
            throw misplaced.get().error("applies only to an http effect", "Remove it");
        }
        return new Effect.Log(ProcessReader.logPattern(pattern, Placeholders.MESSAGE), expect);
    }
}
