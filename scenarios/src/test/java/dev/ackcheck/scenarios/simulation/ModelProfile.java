package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Polled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Setup;
import dev.ackcheck.oracles.history.Setup.Bounded;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.oracles.history.Setup.Measure;
import dev.ackcheck.oracles.history.Setups;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.scenarios.Callees;
import dev.ackcheck.scenarios.Layout;
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Window;
import dev.ackcheck.scenarios.simulation.Model.Sink;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the scripts may know of a model: the default limits, what it declares, and what its control showed. */
record ModelProfile(Model model) {
    private static final int ATTEMPTS = 5;
    static final PlayLimits LIMITS = new PlayLimits(
            Duration.ofSeconds(90),
            Duration.ofSeconds(1),
            window(30, 90),
            Duration.ofSeconds(10),
            window(10, 90),
            window(120, 480),
            100_000,
            512L << 20,
            Duration.ZERO);
    private static final int CALLS = 10;

    private static Window window(int quickSeconds, int patientSeconds) {
        return new Window(Duration.ofSeconds(quickSeconds), Duration.ofSeconds(patientSeconds), WaitEnd.HORIZON);
    }

    static Terms terms(@Nullable Oracle judged, Play play, List<Terms.EffectTerms> effects, Pace pace) {
        return new Terms(
                "model",
                judged,
                play,
                effects,
                ATTEMPTS,
                false,
                pace,
                LIMITS.horizon().toMillis());
    }

    List<Terms.EffectTerms> effects(Map<String, Integer> learnt) {
        return model.effects.keySet().stream()
                .map(name -> new Terms.EffectTerms(name, learnt.getOrDefault(name, 0), false))
                .toList();
    }

    Profile after(History control, Baseline baseline) {
        List<String> http = model.effectsAt(Sink.HTTP);
        boolean deadlines = model.is(Model.Trait.HAS_DEADLINES);
        return new Profile(
                baseline,
                effects(baseline.expected()),
                model.effectsAt(Sink.HTTP, Sink.ROW),
                LIMITS.after(baseline),
                !model.is(Model.Trait.BROKER_IDENTITY),
                0,
                false,
                Course.of(control, control.goodMessages().get(0), model.effectsAt(Sink.ROW)),
                layout(control),
                new Callees(
                        http,
                        List.of(),
                        deadlines ? http : List.of(),
                        deadlines ? Callees.Budget.ABSOLUTE : Callees.Budget.NONE,
                        false,
                        ATTEMPTS,
                        CALLS));
    }

    private Layout layout(History control) {
        List<String> rows = model.effectsAt(Sink.ROW);
        List<String> stored = control.events(
                        Stored.class, control.goodMessages().get(0))
                .map(Stored::table)
                .toList();
        List<Setup> setup = new ArrayList<>(List.of(new DeadLettersGo(ModelBroker.DEAD)));
        if (model.whenFull != Model.WhenFull.UNBOUNDED) {
            setup.add(new Bounded("max-length", Measure.MESSAGES, ModelBroker.BOUND, false));
        }
        return new Layout(
                control.has(Triggered.class),
                Set.of(),
                rows,
                model.effectsAt(Sink.EVENT),
                stored.stream().filter(table -> !rows.contains(table)).toList(),
                stored.stream()
                        .filter(table -> control.events(Polled.class)
                                .anyMatch(look -> look.table().equals(table)))
                        .toList(),
                model.entrance == Model.Entrance.CHANGE ? List.of("source") : List.of(),
                List.of(),
                new Setups(setup),
                switch (model.entrance) {
                    case QUEUE -> Set.of();
                    case TRIGGER -> Set.of(Layout.Trait.KEYED_TRIGGER, Layout.Trait.RELAY_MULTIPLIES);
                    case CHANGE -> Set.of(Layout.Trait.SQL_TRIGGER);
                });
    }
}
