package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.scenarios.Play;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one target through each oracle that is asked for. */
public final class TargetRun {
    private final Run run;
    private final Target target;
    private final Trials trials;
    private final Controls controls;

    TargetRun(Run run, Target target, @Nullable Obstacle buildFailure) {
        this.run = run;
        this.target = target;
        trials = new Trials(run, target);
        controls = new Controls(target, trials, buildFailure);
    }

    /** Whether the target file or the control run leaves this oracle nothing to play. */
    public boolean skips(Oracle oracle) {
        Controls.Outcome control = control(oracle);
        return control.brief() == null
                ? requireNonNull(control.failure()).judgement().cause() == null
                : Play.of(oracle, control.brief()).stream()
                        .allMatch(play -> play instanceof Play.Skipped skipped
                                && skipped.why().cause() == null);
    }

    public Result judge(Oracle oracle) {
        Controls.Outcome control = control(oracle);
        Brief brief = control.brief();
        List<Judged> plays = brief == null
                ? List.of(requireNonNull(control.failure()))
                : Play.of(oracle, brief).stream()
                        .map(play -> judge(oracle, play, brief))
                        .toList();
        Result.BrokerUsed broker = new Result.BrokerUsed(
                target.broker().type(),
                control.brokerVersion(),
                control.brokerVersion() == null ? null : run.providerName(),
                BrokerTypes.of(target).caveat().orElse(null));
        Result result = new Verdicts(
                        target,
                        oracle,
                        run.options(),
                        broker,
                        brief == null ? "" : brief.control().client())
                .combine(plays);
        run.add(result);
        return result;
    }

    private Controls.Outcome control(Oracle oracle) {
        return lacking(oracle)
                .map(why -> new Controls.Outcome(null, new Judged(Plays.CONTROL, why, null, 0), null))
                .orElseGet(oracle.judgesProducer() ? controls::asProducer : controls::asConsumer);
    }

    private Optional<Judgement> lacking(Oracle oracle) {
        if (!oracle.judgesProducer()) {
            return target.consumes() == null
                    ? Optional.of(Judgement.of(Verdict.NOT_APPLICABLE, "The target consumes nothing."))
                    : Optional.empty();
        }
        boolean publishes = !target.outputs().isEmpty();
        if (target.trigger() == null) {
            return Optional.of(
                    publishes
                            ? Judgement.of(Verdict.BLOCKED, "Add a trigger that makes the target publish.")
                            : Judgement.of(
                                    Verdict.NOT_APPLICABLE, "The target has no trigger and no publishes effect."));
        }
        return publishes
                ? Optional.empty()
                : Optional.of(Judgement.of(
                        Verdict.BLOCKED, "Add a publishes effect that names where the trigger's message goes."));
    }

    private Judged judge(Oracle oracle, Play play, Brief known) {
        if (play instanceof Play.Skipped skipped) {
            return new Judged(play.name(), Places.explain(target, skipped.why(), ""), null, 0);
        }
        try {
            Trials.Played played = trials.play(oracle, (Play.Scripted) play, known, false);
            double seconds = played.seconds();
            if (Checkers.judge(played.history()).cause() == Cause.NEEDS_REAL_TIME) {
                played = trials.play(oracle, (Play.Scripted) play, known, true);
                seconds += played.seconds();
            }
            Judgement judgement = Checkers.judge(played.history()).under(oracle, target.accept());
            return new Judged(
                    play.name(), Places.explain(target, judgement, played.lastOutput()), played.path(), seconds);
        } catch (Obstacle e) {
            return Judged.stopped(target, play.name(), e);
        }
    }
}
