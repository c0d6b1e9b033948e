package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.brokers.spi.Obstacle;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.scenarios.Play;
import dev.ackcheck.spec.Target;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes one target through each oracle that is asked for. */
public final class TargetRun {
    private final Run run;
    private final Target target;
    private final Trials trials;
    private final Controls controls;
    private final Locator locator;

    TargetRun(Run run, Target target, @Nullable Obstacle buildFailure) {
        this.run = run;
        this.target = target;
        trials = new Trials(run, target);
        controls = new Controls(target, trials, buildFailure);
        locator = new Locator(target, trials, run.options().locate());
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
        Referee referee = new Referee(run, target, trials, target.accept());
        List<Judged> plays = brief == null
                ? List.of(requireNonNull(control.failure()))
                : Play.of(oracle, brief).stream()
                        .map(play -> referee.judge(oracle.toString(), Attempt.of(oracle, play), brief))
                        .toList();
        return conclude(oracle.toString(), oracle, control, plays, "");
    }

    public Result answer(Inquiry inquiry) {
        InquiryRun asked = new InquiryRun(run, target, trials, this);
        return inquiry instanceof Inquiry.Replay replay
                ? asked.replay(replay.saved(), replay.times())
                : asked.reproduce((Inquiry.Reproduce) inquiry);
    }

    /** The preface, if there is one, opens the summary in the place of a list of the plays. */
    Result conclude(String name, Oracle oracle, Controls.Outcome control, List<Judged> plays, String preface) {
        Brief brief = control.brief();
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
                .combine(name, plays, preface, lead -> locator.of(lead.judgement(), brief));
        run.add(result);
        return result;
    }

    Controls.Outcome control(Oracle oracle) {
        return new Prerequisites(target, controls).of(oracle);
    }
}
