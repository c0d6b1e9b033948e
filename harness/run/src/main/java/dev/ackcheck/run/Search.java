package dev.ackcheck.run;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Suspects;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tries every single fault, and lists those that do the harm that is sought. If none does, it tries two. */
record Search(Prober prober, Suspects suspects) {
    /**
     * @param hit the oracle that the hit's advice comes from, or null with no hit
     * @param covered what was tried or found, in words
     */
    record Outcome(List<Judged> plays, @Nullable Oracle hit, String covered) {}

    Outcome run(Duration budget) {
        List<Schedule> singles = suspects.singles();
        List<Attempt> attempts = Stream.concat(
                        singles.stream().map(prober::attempt),
                        suspects.leaseExpiries().stream().map(lease -> Attempt.of(Oracle.V296, lease)))
                .toList();
        if (attempts.isEmpty()) {
            return new Outcome(
                    List.of(new Judged(
                            Play.Kind.SCHEDULE.word(),
                            Judgement.blocked("No fault is left to try. Rule out less with --without."),
                            null,
                            0)),
                    null,
                    "");
        }
        List<Judged> plays = prober.overlap().map(attempts, prober::play);
        if (anyHit(plays)) {
            return found(prober.overlap()
                    .map(
                            IntStream.range(0, plays.size()).boxed().toList(),
                            i -> i < singles.size() && Prober.hit(plays.get(i))
                                    ? prober.play(prober.withFewerMessages(singles.get(i)))
                                    : plays.get(i)));
        }
        List<Fault> harmless = IntStream.range(0, singles.size())
                .filter(i -> plays.get(i).verdict() == Verdict.REFUTED
                        || plays.get(i).provisional())
                .mapToObj(i -> singles.get(i).faults().get(0))
                .toList();
        List<Schedule> pairs = Stream.concat(suspects.twoAtOnce().stream(), suspects.pairs(harmless).stream())
                .toList();
        List<Judged> ofPairs = new ArrayList<>();
        Instant end = Instant.now().plus(budget);
        while (ofPairs.size() < pairs.size() && Instant.now().isBefore(end) && !anyHit(ofPairs)) {
            // Each of its faults was harmless alone, so a pair has as few as it gets.
            ofPairs.addAll(prober.overlap()
                    .map(
                            pairs.subList(ofPairs.size(), Math.min(pairs.size(), ofPairs.size() + Prober.AT_ONCE)),
                            prober::play));
        }
        // Pairs are too many to sit through, so one that showed nothing in a hurry has no verdict.
        List<Judged> settled =
                ofPairs.stream().filter(play -> !play.provisional()).toList();
        List<Judged> all = Stream.concat(
                        (anyHit(ofPairs) ? plays : prober.overlap().map(attempts, prober::patiently)).stream(),
                        settled.stream())
                .toList();
        return anyHit(all)
                ? found(all)
                : new Outcome(
                        all,
                        null,
                        covered(attempts.size(), ofPairs.size(), pairs.size(), settled.size() < ofPairs.size(), all));
    }

    private static boolean anyHit(List<Judged> plays) {
        return plays.stream().anyMatch(Prober::hit);
    }

    private static Outcome found(List<Judged> plays) {
        List<String> hits = plays.stream().filter(Prober::hit).map(Judged::play).toList();
        return new Outcome(
                plays,
                blamed(plays),
                hits.size() == 1
                        ? ""
                        : hits.size() + " faults each explain it: " + String.join(", ", hits)
                                + ". Rule out what did not happen with --without.");
    }

    /** The oracle whose rule and fix suit the gravest hit, and of those the first. */
    static Oracle blamed(List<Judged> plays) {
        return plays.stream()
                .filter(Prober::hit)
                .min(Comparator.comparing(play -> play.severity().orElse(Severity.LOW)))
                .map(play -> play.play().startsWith(Play.Kind.OUTLAST.word())
                        ? Oracle.V296
                        : play.judgement().defects().get(0).symptom() == Symptom.DUPLICATE ? Oracle.V292 : Oracle.V291)
                .orElse(Oracle.V291);
    }

    private String covered(int singles, int tried, int pairs, boolean hurried, List<Judged> plays) {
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
                        (hurried ? ", the pairs within short windows" : "")
                                + (tried < pairs ? "; --budget allows more" : ""),
                        suspects.course(),
                        open.isEmpty() ? "" : " Not settled: " + String.join(", ", open) + ".",
                        suspects.profile().holdableEffects().size()
                                        < suspects.profile().effects().size()
                                ? " No fault can strike at an effect that is only watched."
                                : "",
                        suspects.profile().handler()
                                ? " This covers the handler alone: the loop was Ackcheck's, so an early ack, a lease or a reconnect in yours was not tried."
                                : "");
    }
}
