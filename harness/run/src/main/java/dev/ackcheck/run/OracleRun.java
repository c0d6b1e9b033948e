package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One oracle on one target: a first pass with short windows, and then the patient plays that it left. */
public final class OracleRun {
    private record Pending(Judged first, Function<AtomicBoolean, Supplier<Judged>> patient) {}

    private record Part(Edition edition, Controls.Outcome control, List<Pending> plays) {}

    private final TargetRun owner;
    private final Oracle oracle;
    private final List<Part> parts = new ArrayList<>();

    /** Plays the first pass. */
    OracleRun(Run run, TargetRun owner, List<Edition> editions, Oracle oracle) {
        this.owner = owner;
        this.oracle = oracle;
        for (Edition edition : editions) {
            Referee referee = new Referee(
                    run, edition.target(), edition.trials(), edition.target().accept());
            edition.controlsFor(oracle)
                    .forEach(control -> parts.add(new Part(edition, control, firstPass(referee, control))));
        }
    }

    private List<Pending> firstPass(Referee referee, Controls.Outcome control) {
        Profile profile = control.profile();
        if (profile == null) {
            Judged failure = requireNonNull(control.failure());
            return List.of(new Pending(failure, wanted -> () -> failure));
        }
        List<Pending> plays = new ArrayList<>();
        for (Scenario scenario : Scenario.of(oracle, profile)) {
            Attempt attempt = Attempt.of(oracle, scenario);
            boolean confirmed = plays.stream().anyMatch(play -> play.first().verdict() == Verdict.CONFIRMED);
            Judged first = confirmed && isOfSweep(scenario)
                    ? new Judged(
                            attempt.name(),
                            Judgement.inconclusive(Cause.PROVISIONAL, "Not played, since the oracle is confirmed."),
                            null,
                            0)
                    : referee.judge(oracle.toString(), attempt, profile);
            plays.add(new Pending(first, wanted -> referee.settle(oracle.toString(), attempt, profile, first, wanted)));
        }
        return plays;
    }

    /** The crash sweep grows with the target's steps, and adds only time to a finding. */
    private boolean isOfSweep(Scenario scenario) {
        return oracle != Oracle.V303 && scenario.play().is(Play.Kind.BEFORE, Play.Kind.AFTER);
    }

    /** How many patient plays the verdict still waits for. */
    public long patientPlays() {
        return parts.stream().flatMap(this::unsettled).count();
    }

    /** Each version of the broker has a verdict of its own, so one that is confirmed spares only its own plays. */
    private Stream<Pending> unsettled(Part part) {
        boolean confirmed = parts.stream()
                .filter(other -> other.edition().equals(part.edition()))
                .flatMap(other -> other.plays().stream())
                .anyMatch(play -> play.first().verdict() == Verdict.CONFIRMED);
        return part.plays().stream().filter(play -> !confirmed && play.first().provisional());
    }

    /** Begins the patient plays, and returns what waits for the result. */
    public Supplier<Result> finish() {
        List<Supplier<TargetRun.Part>> begun = parts.stream().map(this::begin).toList();
        return () -> owner.conclude(
                oracle.toString(), oracle, begun.stream().map(Supplier::get).toList(), "");
    }

    private Supplier<TargetRun.Part> begin(Part part) {
        AtomicBoolean wanted = new AtomicBoolean(unsettled(part).findAny().isPresent());
        List<Supplier<Judged>> plays = part.plays().stream()
                .<Supplier<Judged>>map(play -> wanted.get() ? play.patient().apply(wanted) : play::first)
                .toList();
        return () -> new TargetRun.Part(
                part.edition(),
                part.control(),
                plays.stream().map(Supplier::get).toList());
    }
}
