package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.Suspects;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Tries one fault after another, then pairs, until one does the harm that is sought; and shrinks that. */
final class Search {
    /**
     * @param hit the oracle that the hit's advice comes from, or null with no hit
     * @param covered what was tried, in words
     */
    record Outcome(List<Judged> plays, @Nullable Oracle hit, String covered) {}

    private final Function<Attempt, Judged> referee;
    private final BiFunction<Attempt, Judged, Supplier<Judged>> patiently;
    private final List<Attempt> attempts = new ArrayList<>();
    private final Profile profile;
    private final Suspects suspects;
    private final List<Judged> plays = new ArrayList<>();

    Search(
            Function<Attempt, Judged> referee,
            BiFunction<Attempt, Judged, Supplier<Judged>> patiently,
            Suspects suspects) {
        this.patiently = patiently;
        this.referee = referee;
        this.suspects = suspects;
        profile = suspects.profile();
    }

    Outcome run(Duration budget) {
        List<Fault> harmless = new ArrayList<>();
        for (Schedule single : suspects.singles()) {
            Verdict verdict = play(Attempt.of(single, profile));
            if (verdict == Verdict.CONFIRMED) {
                return shrunk(single);
            } else if (verdict == Verdict.REFUTED || plays.get(plays.size() - 1).provisional()) {
                harmless.addAll(single.faults());
            }
        }
        for (Scenario lease : suspects.leaseExpiries()) {
            if (play(Attempt.of(Oracle.V296, lease)) == Verdict.CONFIRMED) {
                return new Outcome(plays, Oracle.V296, "");
            }
        }
        int singles = plays.size();
        List<Schedule> pairs = suspects.pairs(harmless);
        Instant end = Instant.now().plus(budget);
        for (int i = 0; i < pairs.size() && Instant.now().isBefore(end); i++) {
            // Each of its faults was harmless alone, so a pair is as small as it gets.
            if (play(Attempt.of(pairs.get(i), profile)) == Verdict.CONFIRMED) {
                return found();
            }
        }
        int tried = plays.size() - singles;
        // Pairs are too many to sit through, so one that showed nothing in a hurry has no verdict.
        plays.subList(singles, plays.size()).removeIf(Judged::provisional);
        List<Supplier<Judged>> begun = IntStream.range(0, singles)
                .mapToObj(i -> patiently.apply(attempts.get(i), plays.get(i)))
                .toList();
        IntStream.range(0, singles).forEach(i -> plays.set(i, begun.get(i).get()));
        return plays.stream().anyMatch(play -> play.verdict() == Verdict.CONFIRMED)
                ? found()
                : new Outcome(plays, null, covered(singles, tried, pairs.size()));
    }

    /** A first pass that saw work go missing is worth waiting for at once. */
    private Verdict play(Attempt attempt) {
        Judged first = referee.apply(attempt);
        boolean missing = suspects.sought() != Symptom.DUPLICATE
                && first.judgement().effects().values().stream().anyMatch(tally -> tally.lost() > 0);
        Judged judged = missing ? patiently.apply(attempt, first).get() : first;
        attempts.add(attempt);
        plays.add(judged);
        return judged.verdict();
    }

    private Outcome shrunk(Schedule hit) {
        int larger = plays.size() - 1;
        for (Schedule smaller : Suspects.smallerThan(hit)) {
            if (play(Attempt.of(smaller, profile)) == Verdict.CONFIRMED) {
                plays.remove(larger);
                break;
            }
        }
        return found();
    }

    private Outcome found() {
        return new Outcome(plays, blamed(plays), "");
    }

    /** The oracle whose rule and fix suit what a schedule did. */
    static Oracle blamed(List<Judged> plays) {
        return plays.stream()
                        .flatMap(play -> play.judgement().defects().stream())
                        .anyMatch(defect -> defect.symptom() == Symptom.DUPLICATE)
                ? Oracle.V292
                : Oracle.V291;
    }

    private String covered(int singles, int tried, int pairs) {
        Symptom sought = suspects.sought();
        List<String> open = plays.stream()
                .filter(play -> play.verdict() != Verdict.REFUTED)
                .map(Judged::play)
                .toList();
        return "No %s was proved by %d single fault(s) and %d of %d pair(s)%s. With no fault, the message applies %s.%s%s%s"
                .formatted(
                        sought == null ? "duplicate or loss" : sought.name().toLowerCase(Locale.ROOT),
                        singles,
                        tried,
                        pairs,
                        (plays.size() - singles < tried ? ", the pairs within short windows" : "")
                                + (tried < pairs ? "; --budget allows more" : ""),
                        suspects.course(),
                        open.isEmpty() ? "" : " Not settled: " + String.join(", ", open) + ".",
                        profile.holdableEffects().size() < profile.effects().size()
                                ? " No fault can strike at an effect that is only watched."
                                : "",
                        profile.handler()
                                ? " This covers the handler alone: the loop was Ackcheck's, so an early ack, a lease or a reconnect in yours was not tried."
                                : "");
    }
}
