package dev.ackcheck.run;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.check.Control;
import dev.ackcheck.oracles.check.Hardening;
import dev.ackcheck.oracles.check.ProducerControl;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A target's runs with no fault, one for each way that a message can enter. Each is played once, when first needed. */
final class Controls {
    /** What the scripts may know, or else why nothing can be judged. */
    record Outcome(
            @Nullable Profile profile,
            @Nullable Judged failure,
            @Nullable String brokerVersion,
            List<Note> notes) {
        static Outcome of(Judgement why) {
            return new Outcome(null, new Judged(Play.Kind.CONTROL.word(), why, null, 0), null, List.of());
        }

        Outcome failing(Judged why) {
            return new Outcome(null, why, brokerVersion, notes);
        }

        Outcome only(List<String> effects) {
            return profile == null ? this : new Outcome(profile.only(effects), null, brokerVersion, notes);
        }
    }

    private final Target target;
    private final Trials trials;
    private final QueueEffects queues;
    private final @Nullable Obstacle buildFailure;
    private final Map<Play.Kind, Outcome> played = new HashMap<>();

    Controls(Target target, Trials trials, QueueEffects queues, @Nullable Obstacle buildFailure) {
        this.queues = queues;
        this.target = target;
        this.trials = trials;
        this.buildFailure = buildFailure;
    }

    Outcome asConsumer() {
        return once(Play.Kind.CONTROL, () -> {
            Profile triggered = target.trigger() == null || target.stores().cdc() != null || writes().isEmpty()
                    ? null
                    : asProducer().profile();
            List<String> effects = target.effects().keySet().stream()
                    .filter(name ->
                            triggered == null || !triggered.control().expected().containsKey(name))
                    .toList();
            return effects.isEmpty()
                    ? Outcome.of(
                            Judgement.blocked(
                                    "Every effect is the trigger's. Declare what the target does with a message that it consumes."))
                    : consuming(() -> trials.control(queues.of(trials, effects)));
        });
    }

    Outcome asProducer() {
        return triggered(Play.Kind.TRIGGER_CONTROL, writes());
    }

    /** Every effect must follow the trigger. */
    Outcome asService() {
        return triggered(Play.Kind.CALL_CONTROL, List.copyOf(target.effects().keySet()));
    }

    private Outcome triggered(Play.Kind kind, List<String> effects) {
        return once(kind, () -> {
            Trials.Played run = trials.producerControl(kind, effects);
            ProducerControl control = new ProducerControl(run.history(), target.consumes() != null);
            return outcome(run, control.failure(), control::baseline);
        });
    }

    Outcome asProjection() {
        return once(Play.Kind.CHANGE_CONTROL, () -> consuming(trials::changeControl));
    }

    /** The effects that a trigger can have. */
    List<String> writes() {
        return target.effectsOf(effect -> effect instanceof Effect.Publishes || effect instanceof Effect.Rows);
    }

    /** An effect that turns out to carry no id is given a second run, with one message at a time. */
    private Outcome consuming(Supplier<Trials.Played> play) {
        Trials.Played run = play.get();
        Control control = new Control(run.history(), target.queue());
        Outcome outcome = outcome(run, control.failure(), control::baseline);
        List<String> nameless = control.nameless().stream()
                .filter(name -> !(target.effects().get(name) instanceof Effect.Log log
                        && log.line().namesId()))
                .toList();
        if (outcome.profile() != null || !trials.anonymous().addAll(nameless)) {
            return outcome;
        }
        return consuming(play);
    }

    private synchronized Outcome once(Play.Kind kind, Supplier<Outcome> control) {
        Outcome known = played.get(kind);
        if (known == null) {
            try {
                if (buildFailure != null) {
                    throw buildFailure;
                }
                known = control.get();
            } catch (Obstacle e) {
                known = new Outcome(null, Judged.stopped(target, Play.Kind.CONTROL.word(), e), null, List.of());
            }
            played.put(kind, known);
        }
        return known;
    }

    private Outcome outcome(Trials.Played run, Optional<Judgement> failure, Supplier<Baseline> baseline) {
        History history = run.history();
        Optional<Judgement> why = failure.or(() -> history.events(EffectLackedId.class)
                .filter(stray -> trials.anonymous().contains(stray.effect()))
                .findFirst()
                .map(stray -> Judgement.inconclusive(
                        Cause.EFFECT_WITHOUT_ID,
                        "\"" + stray.effect() + "\" carries no ${id}, and also happened before any message ("
                                + stray.sample() + "). Narrow its pattern.")));
        return why.map(found -> new Outcome(
                        null,
                        new Judged(
                                Play.Kind.CONTROL.word(),
                                Places.explain(target, found, run.lastOutput()),
                                run.path(),
                                run.seconds()),
                        run.brokerVersion(),
                        List.of()))
                .orElseGet(() -> new Outcome(
                        new Profiles(target, trials).of(history, baseline.get()),
                        null,
                        run.brokerVersion(),
                        new HandlerScope(target).ownNotes(Hardening.of(history, baseline.get()))));
    }
}
