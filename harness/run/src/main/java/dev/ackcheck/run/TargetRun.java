package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.reports.Result;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one target through each oracle that is asked for, on each version of its broker. */
public final class TargetRun {
    /** Plays that rest on one control. */
    record Part(Edition edition, Controls.Outcome control, List<Judged> plays) {}

    private final Run run;
    private final Target target;
    private final List<Edition> editions;

    TargetRun(Run run, Target target, @Nullable Obstacle buildFailure) {
        this.run = run;
        this.target = target;
        editions = Edition.of(run, target, buildFailure);
    }

    /** Whether the target file or the control run leaves this oracle nothing to play. */
    public boolean skips(Oracle oracle) {
        return editions.stream()
                .flatMap(edition -> edition.controlsFor(oracle).stream())
                .allMatch(control -> control.profile() == null
                        ? requireNonNull(control.failure()).judgement().cause() == null
                        : Scenario.of(oracle, control.profile()).stream()
                                .allMatch(play -> play instanceof Scenario.Skipped skipped
                                        && skipped.why().cause() == null));
    }

    /** Plays the first pass. */
    public OracleRun begin(Oracle oracle) {
        return new OracleRun(run, this, editions, oracle);
    }

    /** What the target does with one message, for a target file that is still a draft. */
    public History scout() {
        return editions.get(0).trials().scouting().history();
    }

    public Optional<String> controlFailure() {
        return Optional.ofNullable(editions.get(0).controls().asConsumer().failure())
                .map(failure -> failure.judgement().summary());
    }

    /** On the version that a schedule names, or else the first. */
    public Result answer(Inquiry inquiry) {
        String wanted =
                inquiry instanceof Inquiry.Replay replay ? replay.saved().version() : null;
        Edition edition = editions.stream()
                .filter(listed -> Objects.equals(listed.version(), wanted))
                .findFirst()
                .orElse(editions.get(0));
        InquiryRun asked = new InquiryRun(run, edition, this);
        return inquiry instanceof Inquiry.Replay replay
                ? asked.replay(replay.saved(), replay.times())
                : asked.reproduce((Inquiry.Reproduce) inquiry);
    }

    /** The preface, if there is one, opens the summary in the place of a list of the plays. */
    Result conclude(String name, Oracle oracle, List<Part> parts, String preface) {
        Result result = new Verdicts(run, target, oracle).combine(name, parts, preface);
        run.add(result);
        return result;
    }
}
