package dev.ackcheck.spec;

import java.util.Map;
import java.util.Optional;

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

    private static Effect effect(Value value) {
        Section effect = value.section()
                .unsupported("sql", "state", "publishes", "smtp", "command", "deadline", "writes", "identity")
                .only("http", "log", "expect", "idempotency-key", "respond");
        String kind = effect.atMostOneOf("http", "log")
                .orElseThrow(() -> value.error("has neither http nor log", "Add one, as in http: POST /charges"));
        Value pattern = effect.optional(kind).orElseThrow();
        Integer expect = effect.optional("expect").map(Value::positive).orElse(null);
        if (kind.equals("http")) {
            return new Effect.Http(
                    HttpReader.request(pattern),
                    effect.optional("idempotency-key")
                            .map(HttpReader::headerName)
                            .orElse(null),
                    // A refused call is no effect, so an effect's answer has to be a success.
                    HttpReader.response(effect.section("respond").only("status", "body", "headers"), 299),
                    expect);
        }
        Optional<Value> misplaced = effect.optional("idempotency-key").or(() -> effect.optional("respond"));
        if (misplaced.isPresent()) {
            throw misplaced.get().error("applies only to an http effect", "Remove it");
        }
        return new Effect.Log(ProcessReader.logPattern(pattern, Placeholders.MESSAGE), expect);
    }
}
