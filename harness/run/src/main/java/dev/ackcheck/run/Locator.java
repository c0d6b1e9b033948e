package dev.ackcheck.run;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.ThreadDumps;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Says where in the target's code a result points. */
final class Locator {
    private final Target target;
    private final Trials trials;
    private final boolean overSource;
    private final Map<String, Optional<String>> lineByEffect = new HashMap<>();

    /** A JVM is asked where it waits if the target file names no {@code source}, or if {@code overSource}. */
    Locator(Target target, Trials trials, boolean overSource) {
        this.target = target;
        this.trials = trials;
        this.overSource = overSource;
    }

    String of(Judgement judgement, @Nullable Profile profile) {
        String declared =
                Objects.requireNonNullElse(target.source(), Places.of(target, "run", "java", "processes", "trigger"));
        if (profile == null
                || profile.layout().triggered()
                || !trials.ranJvm()
                || !ThreadDumps.hasSources(target.folder())
                || (target.source() != null && !overSource)) {
            return declared;
        }
        return judgement.defects().stream()
                .map(Defect::effect)
                .filter(effect -> effect != null && profile.holdableEffects().contains(effect))
                .findFirst()
                .flatMap(effect -> lineOf(effect, profile))
                .orElse(declared);
    }

    private synchronized Optional<String> lineOf(String effect, Profile profile) {
        return lineByEffect.computeIfAbsent(effect, held -> waitingLine(held, profile));
    }

    /** In a trial of its own, so that asking cannot disturb a verdict. */
    private Optional<String> waitingLine(String effect, Profile profile) {
        try {
            return new ThreadDumps(trials.locating(effect, profile)).waitingLine(target.folder());
        } catch (Obstacle e) {
            return Optional.empty();
        }
    }
}
