package dev.ackcheck.spec;

import static dev.ackcheck.spec.Wording.quoted;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads one entry of {@code accept}. */
final class AcceptanceReader {
    static final List<String> ORACLES = Arrays.stream(Oracle.values())
            .flatMap(oracle -> Stream.of(oracle.toString(), oracle.title()))
            .toList();

    private AcceptanceReader() {}

    static Acceptance read(Value value, Set<String> effects) {
        Section entry = value.section().known();
        return new Acceptance(
                oracle(entry.required("oracle", "V291")),
                entry.optional("effect")
                        .map(effect -> declared(effect, effects))
                        .orElse(null),
                entry.required("symptom", "loss").constant(Symptom.class),
                entry.required("reason", "Page views may be lost").nonBlank().strip());
    }

    static Oracle oracle(Value value) {
        return Oracle.named(value.oneOf(ORACLES)).orElseThrow();
    }

    private static String declared(Value value, Set<String> effects) {
        String effect = value.text();
        if (!effects.contains(effect)) {
            throw value.error(
                    "names " + quoted(effect) + ", which is not under effects", Wording.suggestion(effect, effects));
        }
        return effect;
    }
}
