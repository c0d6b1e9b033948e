package dev.ackcheck.run;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.check.Mechanism;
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

/** Plays an attempt, judges it, and saves the schedule of one that confirms. */
record Referee(Run run, Target target, Trials trials, List<Acceptance> accepted) {
    /** The history goes into this folder of the target's results. */
    Judged judge(String folder, Attempt attempt, Profile profile) {
        if (attempt.play() instanceof Scenario.Skipped skipped) {
            return new Judged(attempt.name(), Places.explain(target, skipped.why(), ""), null, 0);
        }
        Scenario.Scripted script = (Scenario.Scripted) attempt.play();
        String name = folder + "/" + attempt.name();
        try {
            Trials.Played played = trials.play(name, attempt.oracle(), script, profile, false);
            double seconds = played.seconds();
            if (Checkers.judge(played.history()).cause() == Cause.NEEDS_REAL_TIME) {
                played = trials.play(name + ".real-time", attempt.oracle(), script, profile, true);
                seconds += played.seconds();
            }
            Judgement judgement = Checkers.judge(played.history()).under(attempt.oracle(), accepted);
            return new Judged(
                    attempt.name(),
                    Places.explain(target, judgement, played.lastOutput()),
                    played.path(),
                    seconds,
                    judgement.verdict() == Verdict.CONFIRMED ? save(attempt, judgement, played.path()) : null,
                    Mechanism.of(played.history(), judgement).orElse(null));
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
                            attempt.play().name(),
                            schedule == null ? null : schedule.counting(duplicate ? null : Symptom.LOSS),
                            incident == null ? null : Incidents.saved(incident),
                            trials.version()),
                    run.freshFile(path));
            return path;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
