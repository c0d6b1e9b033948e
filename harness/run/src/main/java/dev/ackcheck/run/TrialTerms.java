package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.scenarios.Window;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Limits;
import dev.ackcheck.spec.Target;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a target file means for the trials of one run. */
record TrialTerms(Target target, boolean quick) {
    PlayLimits limits() {
        Limits limits = target.limits();
        return new PlayLimits(
                horizon(),
                limits.settle(),
                window(limits::drain),
                limits.grace(),
                window(limits::outage),
                window(limits::trial),
                limits.backlog(),
                limits.memoryBytes(),
                Duration.ZERO);
    }

    private Duration horizon() {
        return quick ? Duration.ZERO : target.limits().longestFault();
    }

    private Window window(Function<Boolean, Duration> length) {
        return new Window(length.apply(true), length.apply(quick), WaitEnd.HORIZON);
    }

    Terms withNoFault(Play play, List<Terms.EffectTerms> effects) {
        return of(null, play, effects, quick ? Pace.QUICK : Pace.PATIENT);
    }

    Terms of(@Nullable Oracle oracle, Play play, List<Terms.EffectTerms> effects, Pace pace) {
        return new Terms(
                target.name(),
                oracle,
                play,
                effects,
                target.limits().attempts(),
                target.critical(),
                pace,
                horizon().toMillis());
    }

    List<Terms.EffectTerms> effects(Collection<String> names, Map<String, Integer> learnt, List<String> unholdable) {
        return names.stream()
                .map(name -> {
                    Effect effect = requireNonNull(target.effects().get(name));
                    return new Terms.EffectTerms(
                            name,
                            Objects.requireNonNullElse(effect.expect(), learnt.getOrDefault(name, 0)),
                            effect instanceof Effect.Log
                                    || effect instanceof Effect.Counted
                                    || unholdable.contains(name));
                })
                .toList();
    }
}
