package dev.ackcheck.run;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Suspects;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Plays schedules for a search, each at most once, and shrinks those that hit. */
final class Prober {
    /** How many a search begins before it looks at their results. */
    static final int AT_ONCE = 4;

    private final Referee referee;
    private final Profile profile;
    private final String folder;
    private final @Nullable Symptom sought;
    private final Map<String, FutureTask<Judged>> played = new ConcurrentHashMap<>();

    Prober(Referee referee, Profile profile, String folder, @Nullable Symptom sought) {
        this.referee = referee;
        this.profile = profile;
        this.folder = folder;
        this.sought = sought;
    }

    static boolean hit(Judged play) {
        return play.verdict() == Verdict.CONFIRMED;
    }

    Overlap overlap() {
        return referee.run().overlap();
    }

    /** Its name tells it from the same faults with other messages, or with another symptom that counts. */
    Attempt attempt(Schedule schedule) {
        Attempt plain = Attempt.of(schedule, profile);
        String more = (schedule.before() > 1 || (schedule.before() == 1 && schedule.after() == 0)
                        ? "-after-" + schedule.before()
                        : "")
                + (schedule.only() == sought
                        ? ""
                        : "." + String.valueOf(schedule.only()).toLowerCase(Locale.ROOT));
        return new Attempt(plain.name() + more, plain.oracle(), plain.scenario(), schedule);
    }

    private Judged firstPass(Attempt attempt) {
        return once(attempt.name(), () -> referee.judge(folder, attempt, profile));
    }

    Judged patiently(Attempt attempt) {
        Judged first = firstPass(attempt);
        return once(
                attempt.name() + " patiently",
                () -> referee.settle(folder, attempt, profile, first, new AtomicBoolean(true)));
    }

    /** A first pass that saw work go missing is worth waiting for. */
    Judged play(Attempt attempt) {
        Judged first = firstPass(attempt);
        Schedule schedule = attempt.schedule();
        boolean missing = schedule != null
                && schedule.only() != Symptom.DUPLICATE
                && first.judgement().effects().values().stream().anyMatch(tally -> tally.lost() > 0);
        return missing ? patiently(attempt) : first;
    }

    Judged play(Schedule schedule) {
        return play(attempt(schedule));
    }

    Schedule withFewerMessages(Schedule hit) {
        return Suspects.smallerThan(hit).stream()
                .filter(smaller -> hit(play(smaller)))
                .findFirst()
                .orElse(hit);
    }

    Schedule withFewerFaults(Schedule hit) {
        List<Schedule> simpler = Suspects.simplerThan(hit);
        List<Judged> plays = overlap().map(simpler, this::play);
        return IntStream.range(0, simpler.size())
                .filter(i -> hit(plays.get(i)))
                .mapToObj(simpler::get)
                .findFirst()
                .map(this::withFewerFaults)
                .orElse(hit);
    }

    private Judged once(String name, Callable<Judged> play) {
        FutureTask<Judged> task = played.computeIfAbsent(name, key -> new FutureTask<>(play));
        task.run();
        return Overlap.await(task);
    }
}
