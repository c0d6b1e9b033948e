package dev.ackcheck.run;

import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Control;
import dev.ackcheck.oracles.check.ProducerControl;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Limits;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A target's runs with no fault, one as a consumer and one as a producer. Each is played once, when first needed. */
final class Controls {
    /** What the scripts may know, or else why nothing can be judged. */
    record Outcome(
            @Nullable Brief brief,
            @Nullable Judged failure,
            @Nullable String brokerVersion,
            @Nullable Course course) {
        static Outcome of(Judged failure) {
            return new Outcome(null, failure, null, null);
        }

        Outcome failing(Judged why) {
            return new Outcome(null, why, brokerVersion, null);
        }
    }

    private final Target target;
    private final Trials trials;
    private final @Nullable Obstacle buildFailure;
    private @Nullable Outcome consumer;
    private @Nullable Outcome producer;

    Controls(Target target, Trials trials, @Nullable Obstacle buildFailure) {
        this.target = target;
        this.trials = trials;
        this.buildFailure = buildFailure;
    }

    Outcome asConsumer() {
        if (consumer == null) {
            Brief triggered = target.trigger() == null || target.outputs().isEmpty()
                    ? null
                    : asProducer().brief();
            List<String> effects = target.effects().keySet().stream()
                    .filter(name ->
                            triggered == null || !triggered.control().expected().containsKey(name))
                    .toList();
            consumer = effects.isEmpty()
                    ? Outcome.of(new Judged(
                            Plays.CONTROL,
                            Judgement.of(
                                    Verdict.BLOCKED,
                                    "Every effect is the trigger's. Declare what the target does with a message that it consumes."),
                            null,
                            0))
                    : guarded(() -> {
                        Trials.Played played = trials.control(effects);
                        Control control = new Control(played.history(), target.queue());
                        return outcome(played, control.failure(), control::baseline);
                    });
        }
        return consumer;
    }

    Outcome asProducer() {
        if (producer == null) {
            producer = guarded(() -> {
                Trials.Played played = trials.producerControl(named(Effect.Publishes.class));
                ProducerControl control = new ProducerControl(played.history(), target.consumes() != null);
                return outcome(played, control.failure(), control::baseline);
            });
        }
        return producer;
    }

    private Outcome guarded(Supplier<Outcome> control) {
        try {
            if (buildFailure != null) {
                throw buildFailure;
            }
            return control.get();
        } catch (Obstacle e) {
            return Outcome.of(Judged.stopped(target, Plays.CONTROL, e));
        }
    }

    private Outcome outcome(Trials.Played played, Optional<Judgement> failure, Supplier<Baseline> baseline) {
        return failure.map(why -> new Outcome(
                        null,
                        new Judged(
                                Plays.CONTROL,
                                Places.explain(target, why, played.lastOutput()),
                                played.path(),
                                played.seconds()),
                        played.brokerVersion(),
                        null))
                .orElseGet(() -> new Outcome(
                        brief(baseline.get()),
                        null,
                        played.brokerVersion(),
                        Course.of(
                                played.history(),
                                played.history().goodMessages().get(0))));
    }

    private Brief brief(Baseline baseline) {
        Limits limits = target.limits();
        Consumes consumes = target.consumes();
        return new Brief(
                baseline,
                trials.effects(baseline.expected().keySet(), baseline.expected()),
                named(Effect.Http.class),
                new Brief.Waits(limits.settle(), limits.drain(), limits.grace(), limits.outage(), limits.trial()),
                consumes != null && consumes.identity() == Consumes.Identity.PAYLOAD,
                consumes == null ? 0 : consumes.poison().size(),
                consumes != null && consumes.slow() != null);
    }

    private List<String> named(Class<? extends Effect> kind) {
        return target.effects().entrySet().stream()
                .filter(effect -> kind.isInstance(effect.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
