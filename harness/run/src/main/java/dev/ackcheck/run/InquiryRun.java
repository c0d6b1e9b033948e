package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.check.Recording;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.Suspects;
import dev.ackcheck.spec.Incident;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.Focus;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes one target through a search for an incident's cause, or through one saved schedule. */
final class InquiryRun {
    private static final String REPRODUCE = "reproduce";
    private static final String EXPLORE = "explore";
    private static final String REPLAY = "replay";

    /** The control, and what the subject does with no fault. */
    private record Recorded(Controls.Outcome control, Course course) {}

    private final Run run;
    private final Edition edition;
    private final Target target;
    private final Trials trials;
    private final TargetRun owner;

    InquiryRun(Run run, Edition edition, TargetRun owner) {
        this.run = run;
        this.edition = edition;
        target = edition.target();
        trials = edition.trials();
        this.owner = owner;
    }

    Result reproduce(Inquiry.Reproduce asked) {
        Oracle oracle = asked.sought() == Symptom.LOSS ? Oracle.V291 : Oracle.V292;
        Recorded recorded = recorded(edition.controlsFor(oracle).get(0), asked.incident());
        Controls.Outcome control = recorded.control();
        Profile profile = control.profile();
        if (profile == null) {
            return conclude(REPRODUCE, oracle, control, List.of(requireNonNull(control.failure())), "");
        }
        Referee referee = referee(Focus.on(asked.incident(), null).following(recorded.course()));
        Search.Outcome found = new Search(
                        new Prober(referee, profile, REPRODUCE, asked.sought()),
                        new Suspects(profile, recorded.course(), asked.sought(), asked.without()))
                .run(asked.budget());
        return conclude(
                REPRODUCE,
                Objects.requireNonNullElse(found.hit(), oracle),
                control,
                found.plays(),
                found.covered().isEmpty() || edition.variant().queue() == null
                        ? found.covered()
                        : found.covered() + " Only " + target.queue() + " was tried, the first in consumes.from.");
    }

    Result explore(Duration budget) {
        Controls.Outcome control = edition.controlsFor(Oracle.V292).get(0);
        Profile profile = control.profile();
        if (profile == null) {
            return conclude(EXPLORE, Oracle.V292, control, List.of(requireNonNull(control.failure())), "");
        }
        Prober prober = new Prober(referee(Focus.on(null, null).following(profile.course())), profile, EXPLORE, null);
        Search.Outcome found = new Exploration(
                        prober,
                        new Suspects(profile, profile.course(), null, Set.of()),
                        run.options().seed())
                .run(budget);
        return conclude(
                EXPLORE, Objects.requireNonNullElse(found.hit(), Oracle.V292), control, found.plays(), found.covered());
    }

    Result replay(ScheduleFile saved, int times) {
        Incident incident = saved.message() == null ? null : Incidents.opened(saved.message());
        List<Controls.Outcome> controls = edition.controlsFor(saved.oracle());
        Recorded recorded =
                recorded(controls.get(savedPlay(saved).is(Play.Kind.TRIGGERED) ? controls.size() - 1 : 0), incident);
        Controls.Outcome control = recorded.control();
        Profile profile = control.profile();
        if (profile == null) {
            return conclude(REPLAY, saved.oracle(), control, List.of(requireNonNull(control.failure())), "");
        }
        Referee referee = referee(Focus.on(incident, run.options().pause()).following(recorded.course()));
        Attempt attempt = attempt(saved, profile);
        List<Judged> plays = run.overlap()
                .map(
                        IntStream.rangeClosed(1, times)
                                .mapToObj(round -> times == 1 ? attempt : attempt.inRound(round))
                                .toList(),
                        round -> referee.settle(
                                REPLAY,
                                round,
                                profile,
                                referee.judge(REPLAY, round, profile),
                                new AtomicBoolean(true)));
        return conclude(REPLAY, saved.schedule() == null ? saved.oracle() : Search.blamed(plays), control, plays, "");
    }

    private Result conclude(String name, Oracle oracle, Controls.Outcome control, List<Judged> plays, String preface) {
        return owner.conclude(name, oracle, List.of(new TargetRun.Part(edition, control, plays)), preface);
    }

    private static Play savedPlay(ScheduleFile saved) {
        return Play.ofFormatOne(saved.play()).orElseGet(() -> Play.Kind.SCHEDULE.at(saved.play()));
    }

    private static Attempt attempt(ScheduleFile saved, Profile profile) {
        if (saved.schedule() != null) {
            return Attempt.of(saved.schedule(), profile);
        }
        List<Scenario> plays = Scenario.of(saved.oracle(), profile);
        return Attempt.of(
                saved.oracle(),
                plays.stream()
                        .filter(play -> play.play().name().equals(saved.play()))
                        .findFirst()
                        .orElseGet(() -> Scenario.blocked(
                                savedPlay(saved),
                                "The target has no such play now, only %s. Use ackcheck run --oracle %s."
                                        .formatted(
                                                plays.stream()
                                                        .map(play -> play.play().name())
                                                        .collect(joining(", ")),
                                                saved.oracle()))));
    }

    /** What a team has accepted is still what it asked to see. */
    private Referee referee(Focus focus) {
        return new Referee(run, target, trials.on(focus), List.of());
    }

    /** An incident has one id in every trial, so a second recording must show that the target has forgotten the first. */
    private Recorded recorded(Controls.Outcome control, @Nullable Incident incident) {
        Profile profile = control.profile();
        if (profile == null || incident == null) {
            return new Recorded(control, profile == null ? Course.UNKNOWN : profile.course());
        }
        Course course = null;
        for (String name : List.of(Play.Kind.RECORDING.word(), Play.Kind.RECORDING.word() + "-again")) {
            try {
                Trials.Played played = trials.on(Focus.on(incident, null)).recording(name, profile);
                Recording recording =
                        new Recording(played.history(), profile.layout().rows());
                Optional<Judgement> failure = recording.failure(course);
                if (failure.isPresent()) {
                    return new Recorded(
                            control.failing(new Judged(
                                    name,
                                    Places.explain(target, failure.get(), played.lastOutput()),
                                    played.path(),
                                    played.seconds())),
                            Course.UNKNOWN);
                }
                course = recording.course();
            } catch (Obstacle e) {
                return new Recorded(control.failing(Judged.stopped(target, name, e)), Course.UNKNOWN);
            }
        }
        return new Recorded(control, requireNonNull(course));
    }
}
