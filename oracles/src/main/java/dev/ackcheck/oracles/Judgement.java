package dev.ackcheck.oracles;

import dev.ackcheck.oracles.history.Entry;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A checker's answer about one history.
 *
 * @param evidence the steps that prove a defect, or that witness a refutation, in order
 */
public record Judgement(
        Verdict verdict,
        String summary,
        @Nullable Cause cause,
        List<Defect> defects,
        Map<String, Tally> effects,
        List<Entry<?>> evidence) {

    public static Judgement notApplicable(String reason) {
        return new Judgement(Verdict.NOT_APPLICABLE, reason, null, List.of(), Map.of(), List.of());
    }

    public static Judgement blocked(String reason) {
        return new Judgement(Verdict.BLOCKED, reason, null, List.of(), Map.of(), List.of());
    }

    public static Judgement inconclusive(Cause cause, String summary) {
        return new Judgement(Verdict.INCONCLUSIVE, summary, cause, List.of(), Map.of(), List.of());
    }

    public Judgement counting(Map<String, Tally> tallies) {
        return new Judgement(verdict, summary, cause, defects, tallies, evidence);
    }

    /** Turns a confirmation into ACCEPTED if every one of its defects has a written reason. */
    public Judgement under(Oracle oracle, List<Acceptance> acceptances) {
        if (verdict != Verdict.CONFIRMED) {
            return this;
        }
        Set<String> reasons = new LinkedHashSet<>();
        for (Defect defect : defects) {
            Optional<Acceptance> match = acceptances.stream()
                    .filter(entry -> entry.covers(oracle, defect))
                    .findFirst();
            if (match.isEmpty()) {
                return this;
            }
            reasons.add(match.get().reason());
        }
        return new Judgement(
                Verdict.ACCEPTED,
                summary + " Accepted: " + String.join(" ", reasons),
                null,
                defects,
                effects,
                evidence);
    }
}
