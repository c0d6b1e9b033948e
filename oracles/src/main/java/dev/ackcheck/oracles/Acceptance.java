package dev.ackcheck.oracles;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A team's written reason for living with one defect.
 *
 * @param effect the effect that it covers, or null if the entry names none
 */
public record Acceptance(Oracle oracle, @Nullable String effect, Symptom symptom, String reason) {
    public boolean covers(Oracle confirmed, Defect defect) {
        if (confirmed != oracle || defect.symptom() != symptom) {
            return false;
        }
        // Accepting a dropped poison message must not also excuse the loss of good ones.
        boolean anyEffect = effect == null && oracle != Oracle.V293;
        return anyEffect || Objects.equals(effect, defect.effect());
    }
}
