package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.history.Terms;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * What a script may know of a target before it plays.
 *
 * @param secondPublishIsDuplicate false where only a redelivery counts as the same message
 */
public record Brief(
        Baseline control,
        List<Terms.EffectTerms> effects,
        Duration settle,
        Duration trial,
        boolean secondPublishIsDuplicate,
        int declaredPoisons) {

    public List<String> holdableEffects() {
        return effects.stream()
                .filter(effect -> !effect.observedOnly())
                .map(Terms.EffectTerms::name)
                .toList();
    }

    /** How long to wait for something that a healthy target would have done by now. */
    public Duration patience() {
        return Collections.max(
                List.of(settle.multipliedBy(3), control.handling().multipliedBy(2)));
    }
}
