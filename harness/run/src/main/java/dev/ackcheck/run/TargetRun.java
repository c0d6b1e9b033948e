package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.reports.Result;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Takes one target through each oracle that is asked for, on each version of its broker and each of its queues. */
public final class TargetRun {
    /** Plays that rest on one control. */
    record Part(Edition edition, Controls.Outcome control, List<Judged> plays) {}

    private final Run run;
    private final Target target;
    private final List<Edition> editions;
    private final @Nullable Obstacle buildFailure;

    TargetRun(Run run, Target target, @Nullable Obstacle buildFailure) {
        this.run = run;
        this.target = target;
        this.buildFailure = buildFailure;
        editions = Edition.of(run, target, buildFailure);
    }

    /** Plays the controls that the oracle rests on. */
    public OracleRun begin(Oracle oracle) {
        return new OracleRun(run, this, editions, oracle);
    }

    /** What the target does with one message, for a target file that is still a draft. */
    public History scout() {
        requireBuilt();
        return editions.get(0).trials().scouting().history();
    }

    public void requireBuilt() {
        if (buildFailure != null) {
            throw buildFailure;
        }
    }

    public Optional<String> controlFailure() {
        Controls controls = editions.get(0).controls();
        Controls.Outcome control = target.consumes() != null
                ? controls.asConsumer()
                : target.outputs().isEmpty() ? controls.asService() : controls.asProducer();
        return Optional.ofNullable(control.failure())
                .map(failure -> failure.judgement().summary());
    }

    /** On the version and queue that a schedule names, or else the first. */
    public Result answer(Inquiry inquiry) {
        Variant wanted = inquiry instanceof Inquiry.Replay replay
                ? new Variant(replay.saved().version(), replay.saved().queue())
                : new Variant(null, null);
        Edition edition = editions.stream()
                .filter(listed -> listed.variant().equals(wanted))
                .findFirst()
                .orElse(editions.get(0));
        InquiryRun asked = new InquiryRun(run, edition, this);
        if (inquiry instanceof Inquiry.Explore explore) {
            return asked.explore(explore.budget());
        }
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
