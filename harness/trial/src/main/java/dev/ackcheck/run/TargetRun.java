package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.check.Control;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.scenarios.Play;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one target through its control run, once, and then through each oracle that is asked for. */
public final class TargetRun {
    private final Run run;
    private final Target target;
    private final Trials trials;
    private final @Nullable Obstacle buildFailure;
    private Result.BrokerUsed broker;
    private @Nullable Brief brief;
    private @Nullable Judged failedControl;

    TargetRun(Run run, Target target, @Nullable Obstacle buildFailure) {
        this.run = run;
        this.target = target;
        this.buildFailure = buildFailure;
        trials = new Trials(run, target);
        broker = brokerUsed(target, null, null);
    }

    private static Result.BrokerUsed brokerUsed(Target target, @Nullable String version, @Nullable String provider) {
        return new Result.BrokerUsed(
                target.broker().type(),
                version,
                provider,
                BrokerTypes.of(target).caveat().orElse(null));
    }

    /** Whether the control run leaves this oracle nothing to play. */
    public boolean skips(Oracle oracle) {
        return brief().map(known -> Play.of(oracle, known).stream()
                        .allMatch(play -> play instanceof Play.Skipped skipped
                                && skipped.why().cause() == null))
                .orElse(false);
    }

    public Result judge(Oracle oracle) {
        Optional<Brief> known = brief();
        List<Judged> plays = known.isEmpty()
                ? List.of(requireNonNull(failedControl))
                : Play.of(oracle, known.get()).stream()
                        .map(play -> judge(oracle, play, known.get()))
                        .toList();
        Result result = new Verdicts(
                        target,
                        oracle,
                        run.options(),
                        broker,
                        known.map(found -> found.control().client()).orElse(""))
                .combine(plays);
        run.add(result);
        return result;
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
            return stopped(play.name(), e);
        }
    }

    private Optional<Brief> brief() {
        if (brief == null && failedControl == null) {
            try {
                control();
            } catch (Obstacle e) {
                failedControl = stopped(Plays.CONTROL, e);
            }
        }
        return Optional.ofNullable(brief);
    }

    private void control() {
        if (buildFailure != null) {
            throw buildFailure;
        }
        Trials.Played played = trials.control();
        broker = brokerUsed(target, played.brokerVersion(), run.providerName());
        Control control = new Control(played.history(), target.consumes().from());
        Optional<Judgement> failure = control.failure();
        if (failure.isPresent()) {
            failedControl = new Judged(
                    Plays.CONTROL,
                    Places.explain(target, failure.get(), played.lastOutput()),
                    played.path(),
                    played.seconds());
            return;
        }
        Baseline baseline = control.baseline();
        brief = new Brief(
                baseline,
                trials.effects(baseline.expected()),
                target.limits().settle(),
                target.limits().trial(),
                target.consumes().identity() == Consumes.Identity.PAYLOAD,
                target.consumes().poison().size());
    }

    private Judged stopped(String play, Obstacle obstacle) {
        Judgement judgement = Judgement.inconclusive(obstacle.reason(), String.valueOf(obstacle.getMessage()));
        return new Judged(play, Places.explain(target, judgement, ""), null, 0);
    }
}
