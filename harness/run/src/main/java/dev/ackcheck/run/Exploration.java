package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Suspects;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** Plays seeded combinations of faults until one does harm that no oracle's single fault does, and shrinks that. */
final class Exploration {
    private static final int MOST_FAULTS = 3;
    private static final int MOST_NEIGHBOURS = 3;
    private static final int DRAWS = 10_000;

    private final Prober prober;
    private final Suspects suspects;
    private final long seed;
    private final Map<Fault, Symptom> harmfulAlone = new HashMap<>();
    private final Map<String, Judged> novel = new LinkedHashMap<>();
    private final Map<String, Judged> named = new LinkedHashMap<>();
    private final List<Judged> tried = new ArrayList<>();

    Exploration(Prober prober, Suspects suspects, long seed) {
        this.prober = prober;
        this.suspects = suspects;
        this.seed = seed;
    }

    Search.Outcome run(Duration budget) {
        Iterator<Schedule> schedules = combinations().iterator();
        Instant end = Instant.now().plus(budget);
        while (schedules.hasNext()
                && novel.isEmpty()
                && (tried.isEmpty() || Instant.now().isBefore(end))) {
            List<Schedule> round = new ArrayList<>();
            while (round.size() < Prober.AT_ONCE && schedules.hasNext()) {
                worthPlaying(schedules.next()).ifPresent(round::add);
            }
            List<Judged> plays = prober.overlap().map(round, prober::play);
            tried.addAll(plays);
            for (int i = 0; i < round.size() && novel.isEmpty(); i++) {
                if (Prober.hit(plays.get(i))) {
                    shrink(round.get(i), plays.get(i));
                }
            }
        }
        return outcome();
    }

    /** Two faults at once come first, since the oracles play few of those. */
    private List<Schedule> combinations() {
        Random random = new Random(seed);
        List<Schedule> atOnce = new ArrayList<>(suspects.twoAtOnce());
        Collections.shuffle(atOnce, random);
        List<Fault> faults = Stream.concat(suspects.singles().stream(), atOnce.stream())
                .map(schedule -> schedule.faults().get(0))
                .toList();
        Stream<Schedule> drawn = Stream.generate(() -> new Schedule(
                        random.ints(2 + random.nextInt(MOST_FAULTS - 1), 0, faults.size())
                                .mapToObj(faults::get)
                                .toList(),
                        suspects.profile().oneAtATime() ? 0 : random.nextInt(MOST_NEIGHBOURS + 1),
                        suspects.profile().oneAtATime() ? 0 : random.nextInt(MOST_NEIGHBOURS + 1),
                        null))
                .limit(faults.isEmpty() ? 0 : DRAWS);
        return Stream.concat(atOnce.stream(), drawn).distinct().toList();
    }

    /** A fault that repeats work by itself may yet lose some beside another. */
    private Optional<Schedule> worthPlaying(Schedule schedule) {
        List<Symptom> known = schedule.faults().stream()
                .flatMap(fault -> Stream.concat(Stream.of(fault), fault.parts().stream()))
                .flatMap(fault -> Stream.ofNullable(harmfulAlone.get(fault)))
                .toList();
        return known.contains(Symptom.LOSS)
                ? Optional.empty()
                : Optional.of(known.isEmpty() ? schedule : schedule.counting(Symptom.LOSS));
    }

    private void shrink(Schedule hit, Judged play) {
        Symptom symptom = play.judgement().defects().stream().allMatch(defect -> defect.symptom() == Symptom.DUPLICATE)
                ? Symptom.DUPLICATE
                : Symptom.LOSS;
        Schedule counted = hit.counting(symptom);
        Schedule fewest = prober.withFewerFaults(counted);
        Fault first = fewest.faults().get(0);
        boolean single = fewest.faults().size() == 1 && !first.fails();
        if (single) {
            harmfulAlone.merge(first, symptom, (earlier, later) -> earlier == Symptom.LOSS ? earlier : later);
        }
        // A refused commit repeats work as a lost ack does.
        boolean ofAnOracle = single && !(first.refuses() && symptom == Symptom.LOSS);
        Schedule least = ofAnOracle ? fewest : prober.withFewerMessages(fewest);
        Judged shrunk = least.equals(counted) ? play : prober.play(least);
        (ofAnOracle ? named : novel).putIfAbsent(shrunk.play(), shrunk);
    }

    private Search.Outcome outcome() {
        List<Judged> hits =
                Stream.concat(novel.values().stream(), named.values().stream()).toList();
        String count = "In " + tried.size() + " schedule(s), ";
        if (hits.isEmpty()) {
            String none = count + "no duplicate or loss was proved. That is no proof of none; --budget allows more.";
            List<Judged> plays = new ArrayList<>(List.of(new Judged(
                    Play.Kind.SCHEDULE.word(),
                    Judgement.inconclusive(Cause.TIMED_OUT, "The search ended before every combination was tried."),
                    null,
                    0)));
            plays.addAll(tried);
            return new Search.Outcome(plays, null, none);
        }
        return new Search.Outcome(
                hits,
                Search.blamed(hits),
                count
                        + (novel.isEmpty()
                                ? "no combination did more harm than one of its faults."
                                : "this combination did harm that none of its faults does alone: "
                                        + String.join(", ", novel.keySet()) + ".")
                        + (named.isEmpty()
                                ? ""
                                : " These do harm alone, as the oracles would find: "
                                        + String.join(", ", named.keySet()) + "."));
    }
}
