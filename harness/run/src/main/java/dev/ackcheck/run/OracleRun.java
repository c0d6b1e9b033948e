package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.scenarios.Scenario;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One oracle on one target: a first pass with short windows, and then the patient plays that it left. */
public final class OracleRun {
    private static final Judgement UNFINISHED = Judgement.inconclusive(
            Cause.INTERRUPTED, "The run was interrupted before this play had a verdict. Run again.");

    /** A play, and the last that is known of it. */
    private record Pending(Attempt attempt, AtomicReference<Judged> known) {
        Judged judged() {
            return requireNonNull(known.get());
        }

        /** That is another defect than a loss in a crash, and worth its proof even beside one. */
        boolean lostWithNoCrash() {
            return attempt.scenario().play().is(Play.Kind.RECOVERED)
                    && judged().judgement().effects().values().stream().anyMatch(tally -> tally.lost() > 0);
        }

        Judged learn(Judged judged) {
            known.set(judged);
            return judged;
        }
    }

    private record Part(Edition edition, Controls.Outcome control, Referee referee, List<Pending> plays) {
        TargetRun.Part with(UnaryOperator<Judged> view) {
            Judged failure = control.failure();
            return new TargetRun.Part(
                    edition,
                    control,
                    failure == null
                            ? plays.stream().map(Pending::judged).map(view).toList()
                            : List.of(failure));
        }
    }

    private final Run run;
    private final TargetRun owner;
    private final Oracle oracle;
    private final List<Part> parts;

    /** Plays the controls that are still missing. */
    OracleRun(Run run, TargetRun owner, List<Edition> editions, Oracle oracle) {
        this.run = run;
        this.owner = owner;
        this.oracle = oracle;
        parts = run.overlap().map(editions, this::partsOf).stream()
                .flatMap(List::stream)
                .toList();
    }

    private List<Part> partsOf(Edition edition) {
        Referee referee = new Referee(
                run, edition.target(), edition.trials(), edition.target().accept());
        return edition.controlsFor(oracle).stream()
                .map(control -> new Part(
                        edition,
                        control,
                        referee,
                        Stream.ofNullable(control.profile())
                                .flatMap(profile -> Scenario.of(oracle, profile).stream())
                                .map(scenario -> Attempt.of(oracle, scenario))
                                .map(attempt -> new Pending(
                                        attempt,
                                        new AtomicReference<>(new Judged(attempt.name(), UNFINISHED, null, 0))))
                                .toList()))
                .toList();
    }

    /** Whether the target file or the control run leaves it nothing to play. */
    public boolean isSkipped() {
        return parts.stream()
                .allMatch(part -> part.control().failure() != null
                        ? part.control().failure().judgement().cause() == null
                        : part.plays().stream()
                                .allMatch(play -> play.attempt().scenario() instanceof Scenario.Skipped skipped
                                        && skipped.why().cause() == null));
    }

    public OracleRun playFirstPass() {
        run.opened(this);
        run.overlap().map(parts, this::firstPass);
        return this;
    }

    /** The crash sweep grows with the target's steps, and would add only time to a finding. */
    private List<Judged> firstPass(Part part) {
        Function<Pending, Judged> judge = play -> play.learn(part.referee()
                .judge(
                        oracle.toString(),
                        play.attempt(),
                        requireNonNull(part.control().profile())));
        List<Pending> sweep = part.plays().stream()
                .filter(play -> oracle != Oracle.V303
                        && play.attempt().scenario().play().is(Play.Kind.BEFORE, Play.Kind.AFTER))
                .toList();
        List<Judged> named = run.overlap()
                .map(part.plays().stream().filter(play -> !sweep.contains(play)).toList(), judge);
        Judgement spared = Judgement.inconclusive(Cause.PROVISIONAL, "Not played, since the oracle is confirmed.");
        return run.overlap()
                .map(
                        sweep,
                        named.stream().anyMatch(play -> play.verdict() == Verdict.CONFIRMED)
                                ? play -> play.learn(new Judged(play.attempt().name(), spared, null, 0))
                                : judge);
    }

    /** How many patient plays the verdict still waits for. */
    public long patientPlays() {
        return unsettled().size();
    }

    /** Each version and queue has a verdict of its own, so one that is confirmed spares only its own plays. */
    private List<Map.Entry<Part, Pending>> unsettled() {
        return parts.stream()
                .flatMap(part -> part.plays().stream()
                        .filter(play ->
                                play.judged().provisional() && (play.lostWithNoCrash() || !isConfirmed(part.edition())))
                        .map(play -> Map.entry(part, play)))
                .toList();
    }

    private boolean isConfirmed(Edition edition) {
        return parts.stream()
                .filter(part -> part.edition().equals(edition))
                .flatMap(part -> part.plays().stream())
                .anyMatch(play -> play.judged().verdict() == Verdict.CONFIRMED);
    }

    /** Plays the patient plays, and concludes. */
    public Result finish() {
        Map<Edition, AtomicBoolean> wanted = new ConcurrentHashMap<>();
        run.overlap().map(unsettled(), open -> {
            Part part = open.getKey();
            Pending play = open.getValue();
            return play.learn(part.referee()
                    .settle(
                            oracle.toString(),
                            play.attempt(),
                            requireNonNull(part.control().profile()),
                            play.judged(),
                            play.lostWithNoCrash()
                                    ? new AtomicBoolean(true)
                                    : wanted.computeIfAbsent(part.edition(), edition -> new AtomicBoolean(true))));
        });
        return conclude(UnaryOperator.identity());
    }

    /** Keeps the plays that had ended when the run was interrupted, if any had. */
    void cutShort() {
        if (parts.stream()
                .flatMap(part -> part.plays().stream())
                .anyMatch(play -> play.judged().history() != null)) {
            conclude(play ->
                    play.provisional() ? new Judged(play.play(), UNFINISHED, play.history(), play.seconds()) : play);
        }
    }

    private Result conclude(UnaryOperator<Judged> view) {
        Result result = owner.conclude(
                oracle.toString(),
                oracle,
                parts.stream().map(part -> part.with(view)).toList(),
                "");
        run.concluded(this);
        return result;
    }
}
