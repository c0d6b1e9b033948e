package dev.ackcheck.scenarios.simulation;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.check.Control;
import dev.ackcheck.oracles.check.ProducerControl;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Storage.CountedTables;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.FaultFree;
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.Stage;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One oracle on one model, in the order of a real run: the control, a first pass, and the patient plays that it left. */
record SimulatedRun(Oracle oracle, Model model, Delays delays) {
    /** The history is null for a play that was not run. */
    record Judged(Play play, Judgement judgement, @Nullable History history) {
        Verdict verdict() {
            return judgement.verdict();
        }

        @Override
        public String toString() {
            return play.name() + " " + verdict() + ": " + judgement.summary();
        }
    }

    List<Judged> plays() {
        ModelProfile declared = new ModelProfile(model);
        History history = control(declared.effects(Map.of()));
        Control consumer = new Control(history, ModelBroker.QUEUE);
        ProducerControl producer = new ProducerControl(history, false);
        return (model.consumes() ? consumer.failure() : producer.failure())
                .map(failure -> List.of(new Judged(history.play(), failure, history)))
                .orElseGet(() ->
                        plays(declared.after(history, model.consumes() ? consumer.baseline() : producer.baseline())));
    }

    private History control(List<Terms.EffectTerms> effects) {
        return switch (model.entrance) {
            case QUEUE ->
                withNoFault(Play.Kind.CONTROL, effects, ModelProfile.LIMITS, stage -> FaultFree.control(stage, false));
            case TRIGGER ->
                withNoFault(
                        Play.Kind.TRIGGER_CONTROL,
                        effects,
                        ModelProfile.LIMITS,
                        stage -> FaultFree.producerControl(stage, true));
            case CHANGE -> withNoFault(Play.Kind.CHANGE_CONTROL, effects, ModelProfile.LIMITS, FaultFree::changes);
        };
    }

    private List<Judged> plays(Profile profile) {
        List<Scenario> scenarios = Scenario.of(oracle, profile);
        List<Judged> plays = new ArrayList<>();
        for (Scenario scenario : scenarios) {
            Judged first = judge(scenario, profile, Pace.PROVISIONAL);
            plays.add(
                    first.judgement().cause() == Cause.NEEDS_REAL_TIME ? judge(scenario, profile, Pace.QUICK) : first);
        }
        for (int i = 0; i < plays.size() && overall(plays) != Verdict.CONFIRMED; i++) {
            if (plays.get(i).judgement().cause() == Cause.PROVISIONAL) {
                plays.set(i, judge(scenarios.get(i), profile, Pace.PATIENT));
            }
        }
        return plays;
    }

    static Verdict overall(List<Judged> plays) {
        return Verdict.overall(plays.stream().map(Judged::verdict));
    }

    private Judged judge(Scenario scenario, Profile profile, Pace pace) {
        if (scenario instanceof Scenario.Skipped skipped) {
            return new Judged(scenario.play(), skipped.why(), null);
        }
        VirtualClock clock = trial(
                ModelProfile.terms(oracle, scenario.play(), profile.effects(), pace),
                profile.limits(),
                ((Scenario.Scripted) scenario).script());
        History history = clock.history();
        if (history.has(Stalled.class)
                && !(pace == Pace.PROVISIONAL && history.cutShort())
                && !oracle.aboutCalls()
                && model.consumes()) {
            clock.record(new TwinFinished(
                    twinDrains(history.sentAs(Role.GOOD, Role.SUBJECT).size(), profile)));
        }
        return new Judged(scenario.play(), Checkers.judge(clock.history()), clock.history());
    }

    private boolean twinDrains(int count, Profile profile) {
        History twin = withNoFault(
                Play.Kind.TWIN,
                profile.effects(),
                profile.limits(),
                stage -> FaultFree.twin(stage, count, profile.layout().triggered()));
        return twin.has(Settled.class) && twin.goodMessages().stream().allMatch(new Work(twin)::done);
    }

    private History withNoFault(
            Play.Kind kind, List<Terms.EffectTerms> effects, PlayLimits limits, Consumer<Stage> script) {
        return trial(ModelProfile.terms(null, kind.play(), effects, Pace.PATIENT), limits, script)
                .history();
    }

    private VirtualClock trial(Terms terms, PlayLimits limits, Consumer<Stage> script) {
        VirtualClock clock = new VirtualClock(terms, limits.trial().patient());
        World world = new World(model, delays, clock, terms.pace() != Pace.PROVISIONAL);
        clock.record(new CountedTables(model.effectsAt(Model.Sink.ROW)));
        try {
            script.accept(new SimulatedStage(world, limits));
        } catch (Obstacle e) {
            clock.record(new GaveUp(e.reason(), String.valueOf(e.getMessage())));
        }
        world.finish();
        return clock;
    }
}
