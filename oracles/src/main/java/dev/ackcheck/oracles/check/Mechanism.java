package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.History;
import java.util.Optional;

/** How a defect came about. It chooses the advice, and never a verdict. */
public enum Mechanism {
    /** A guard against repeats was taken before the work, so the redelivery was skipped. */
    MARKED_BEFORE_EFFECT,
    /** The crash came between an effect and whatever would have recorded it. */
    RECORDED_AFTER_EFFECT,
    /** Two copies were at the effect at once. */
    CONCURRENT_COPIES,
    /** Only a late delivery repeated the effect, as with a key that expires or is made from the time. */
    KEY_EXPIRED;

    /** The mechanism of the first defect, for the message that the evidence follows. Empty unless it is clear. */
    public static Optional<Mechanism> of(History history, Judgement judgement) {
        Optional<String> message = judgement.evidence().stream()
                .map(Entry::event)
                .filter(Event.AboutMessage.class::isInstance)
                .map(event -> ((Event.AboutMessage) event).message())
                .findFirst();
        if (message.isEmpty() || judgement.defects().isEmpty()) {
            return Optional.empty();
        }
        Defect defect = judgement.defects().get(0);
        String effect = defect.effect();
        if (effect == null) {
            return Optional.empty();
        }
        EffectTrail trail = new EffectTrail(history, message.get(), effect);
        if (defect.symptom() == Symptom.LOSS && trail.skippedOnRedelivery()) {
            return Optional.of(MARKED_BEFORE_EFFECT);
        }
        return defect.symptom() == Symptom.DUPLICATE ? trail.whyRepeated() : Optional.empty();
    }
}
