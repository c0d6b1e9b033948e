package dev.ackcheck.run;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.check.Hardening;
import dev.ackcheck.oracles.check.Mechanism;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.reports.Json;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Plays an attempt, judges it, and saves the schedule of one that confirms. */
record Referee(Run run, Target target, Trials trials, List<Acceptance> accepted) {
    /** The first pass, which in a quick run is the only one. The history goes into this folder of the target's results. */
    Judged judge(String folder, Attempt attempt, Profile profile) {
        if (attempt.scenario() instanceof Scenario.Skipped skipped) {
            return new Judged(attempt.name(), Places.explain(target, skipped.why(), ""), null, 0);
        }
        Pace pace = run.options().quick() ? Pace.QUICK : Pace.PROVISIONAL;
        Judged first = play(folder, attempt, profile, pace, null, () -> true);
        return first.judgement().cause() == Cause.NEEDS_REAL_TIME
                ? play(folder, attempt, profile, Pace.QUICK, first, () -> true)
                : first;
    }

    /** The patient play, if the first pass left one to do. It is dropped if by its turn it is no longer wanted. */
    Judged settle(String folder, Attempt attempt, Profile profile, Judged first, AtomicBoolean wanted) {
        if (!first.provisional()) {
            return first;
        }
        try {
            Judged last = play(folder, attempt, profile, Pace.PATIENT, first, wanted::get);
            if (last.verdict() == Verdict.CONFIRMED) {
                wanted.set(false);
            }
            return last;
        } catch (Staging.Dropped unwanted) {
            return first;
        }
    }

    /** A play that follows an earlier one is in real time. */
    private Judged play(
            String folder,
            Attempt attempt,
            Profile profile,
            Pace pace,
            @Nullable Judged earlier,
            BooleanSupplier wanted) {
        try {
            Trials.Played played = trials.play(
                    folder + "/" + attempt.name() + (earlier == null ? "" : ".real-time"),
                    attempt.oracle(),
                    (Scenario.Scripted) attempt.scenario(),
                    profile,
                    pace,
                    earlier != null,
                    wanted);
            Judgement judgement = Checkers.judge(played.history()).under(attempt.oracle(), accepted);
            return new Judged(
                    attempt.name(),
                    Places.explain(target, judgement, played.lastOutput()),
                    played.path(),
                    played.seconds() + (earlier == null ? 0 : earlier.seconds()),
                    judgement.verdict() == Verdict.CONFIRMED ? save(attempt, judgement, played.path()) : null,
                    Bounds.of(played.history()),
                    Mechanism.of(played.history(), judgement).orElse(null),
                    Hardening.ofPlay(played.history()));
        } catch (Obstacle e) {
            return Judged.stopped(target, attempt.name(), e);
        }
    }

    /** The cure for a loss may repeat work, which is another matter; but a cure for a duplicate must lose none. */
    private String save(Attempt attempt, Judgement judgement, String history) {
        boolean duplicate = judgement.defects().stream().anyMatch(defect -> defect.symptom() == Symptom.DUPLICATE);
        Schedule schedule = attempt.schedule();
        Incident incident = trials.focus().incident();
        String path = ScheduleFile.beside(history);
        try {
            Json.save(
                    new ScheduleFile(
                            ScheduleFile.FORMAT,
                            Places.shown(target.file()),
                            run.options().seed(),
                            run.options().realTime(),
                            attempt.oracle(),
                            attempt.scenario().play().name(),
                            schedule == null ? null : schedule.counting(duplicate ? null : Symptom.LOSS),
                            incident == null ? null : Incidents.saved(incident),
                            trials.variant().version(),
                            trials.variant().queue()),
                    run.freshFile(path));
            return path;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
