package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A target on one version of its broker and one of its queues, with the trials and controls that it has there. */
record Edition(Target target, Trials trials, Controls controls, Locator locator) {
    static List<Edition> of(Run run, Target target, @Nullable Obstacle buildFailure) {
        Claims claims = new Claims(target, run.isolated(), run.options().serial() ? told -> {} : run::tell);
        List<String> versions = target.broker().versions();
        return versions.size() < 2
                ? on(null, run, target, claims, buildFailure)
                : versions.stream()
                        .flatMap(version -> on(version, run, target.on(version), claims, buildFailure).stream())
                        .toList();
    }

    private static List<Edition> on(
            @Nullable String version, Run run, Target target, Claims claims, @Nullable Obstacle buildFailure) {
        List<Trials> queues = target.queues().size() == 1
                ? List.of(new Trials(run, target, new Variant(version, null), claims))
                : target.queues().stream()
                        .map(queue -> new Trials(run, target.from(queue), new Variant(version, queue), claims))
                        .toList();
        QueueEffects effects = new QueueEffects(run.overlap(), queues);
        return queues.stream()
                .map(trials -> new Edition(
                        trials.target(),
                        trials,
                        new Controls(trials.target(), trials, effects, buildFailure),
                        new Locator(trials.target(), trials, run.options().locate())))
                .toList();
    }

    Variant variant() {
        return trials.variant();
    }

    /** The controls that the oracle's plays rest on. What is not about a queue is left to the first. */
    List<Controls.Outcome> controlsFor(Oracle oracle) {
        boolean first = target.queue().equals(target.queues().get(0));
        return new Prerequisites(target, controls)
                .of(oracle).stream()
                        .filter(control -> first
                                || (control.profile() == null
                                        ? requireNonNull(control.failure()).verdict() == Verdict.INCONCLUSIVE
                                        : !control.profile().layout().triggered()))
                        .toList();
    }
}
