package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target on one version of its broker, with the trials and controls that it has there. */
record Edition(Target target, @Nullable String version, Trials trials, Controls controls, Locator locator) {
    /** The version is null where the target file lists no more than one. */
    static List<Edition> of(Run run, Target target, @Nullable Obstacle buildFailure) {
        List<String> versions = target.broker().versions();
        return versions.size() < 2
                ? List.of(of(run, target, null, buildFailure))
                : versions.stream()
                        .map(version -> of(run, target.on(version), version, buildFailure))
                        .toList();
    }

    private static Edition of(Run run, Target target, @Nullable String version, @Nullable Obstacle buildFailure) {
        Trials trials = new Trials(run, target, version);
        return new Edition(
                target,
                version,
                trials,
                new Controls(target, trials, buildFailure),
                new Locator(target, trials, run.options().locate()));
    }

    /** The controls that the oracle's plays rest on. */
    List<Controls.Outcome> controlsFor(Oracle oracle) {
        return new Prerequisites(target, controls).of(oracle);
    }
}
