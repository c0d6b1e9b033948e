package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Mishap;
import dev.ackcheck.oracles.schedule.Schedule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The faults that could explain an incident, likeliest first.
 *
 * @param sought the symptom that was reported, or null if none was
 * @param without what is known not to have happened
 */
public record Suspects(
        Profile profile, Course course, @Nullable Symptom sought, Set<Mishap> without) {
    private static final Duration FOLLOWER_BUDGET = Duration.ofSeconds(1);

    /** Each fault at each step where the target has one. */
    public List<Schedule> singles() {
        List<Fault> losing = Stream.concat(
                        atEffects(Fault.Kind.KILL_BEFORE),
                        Stream.of(Fault.at(Fault.Kind.KILL_BEFORE, Fault.Step.DELIVERY)))
                .toList();
        Stream<Fault> repeating = Stream.of(
                Fault.at(Fault.Kind.LOST_ACK, Fault.Step.ACK), Fault.at(Fault.Kind.SECOND_COPY, Fault.Step.ACK));
        boolean lossFirst = sought == Symptom.LOSS
                || (sought == null
                        && (profile.control().autoAck() || profile.control().acksFirst() || profile.acksOnTimer()));
        return Stream.of(
                        lossFirst ? Stream.concat(losing.stream(), repeating) : repeating,
                        atEffects(Fault.Kind.KILL_BEFORE),
                        atEffects(Fault.Kind.SECOND_COPY),
                        atEffects(Fault.Kind.KILL_AFTER),
                        new CrashSweep(profile).faults().filter(fault -> fault.step() == Fault.Step.WRITE),
                        atEffects(Fault.Kind.DROPPED_RESPONSE),
                        Stream.of(
                                Fault.at(Fault.Kind.KILL_AFTER, Fault.Step.ACK),
                                Fault.at(Fault.Kind.CUT_CONNECTION, Fault.Step.ACK)),
                        atEffects(Fault.Kind.CUT_CONNECTION),
                        losing.stream(),
                        atFirstCalls(
                                Fault.Kind.FAILED_CALL,
                                Fault.Kind.TERMINATE,
                                Fault.Kind.REBALANCE,
                                Fault.Kind.FENCED,
                                Fault.Kind.LEADER_MOVED))
                .flatMap(Function.identity())
                .distinct()
                .map(this::alone)
                .filter(this::possible)
                .toList();
    }

    /** A call that fails in the midst of each other fault. */
    public List<Schedule> twoAtOnce() {
        return atFirstCalls(
                        Fault.Kind.REBALANCE,
                        Fault.Kind.TERMINATE,
                        Fault.Kind.CUT_CONNECTION,
                        Fault.Kind.FENCED,
                        Fault.Kind.LEADER_MOVED)
                .map(fault ->
                        new Schedule(List.of(fault.failing()), profile.neighbours(2), profile.neighbours(2), sought))
                .filter(this::possible)
                .toList();
    }

    private boolean possible(Schedule schedule) {
        return schedule.faults().stream().allMatch(fault -> Collections.disjoint(fault.mishaps(), without))
                && new ScheduleScript(profile, schedule).play(Play.Kind.SCHEDULE.play()) instanceof Scenario.Scripted;
    }

    private Stream<Fault> atFirstCalls(Fault.Kind... kinds) {
        return Stream.of(kinds).flatMap(this::atEffects).filter(fault -> fault.call() == 1);
    }

    /** An ack of a neighbour may cover a message whose effect is held. */
    private Schedule alone(Fault fault) {
        Schedule schedule = new Schedule(List.of(fault), 0, 0, sought);
        return fault.kind() == Fault.Kind.KILL_BEFORE && fault.step() == Fault.Step.EFFECT
                ? schedule.among(profile.neighbours(1), profile.followers(FOLLOWER_BUDGET))
                : schedule;
    }

    /** Of an effect with many calls, the first, the second and the last stand for all. */
    private Stream<Fault> atEffects(Fault.Kind kind) {
        return course.calls().entrySet().stream().flatMap(effect -> IntStream.of(effect.getValue(), 1, 2)
                .filter(call -> call > 0 && call <= effect.getValue())
                .distinct()
                .mapToObj(call -> new Fault(kind, Fault.Step.EFFECT, effect.getKey(), call)));
    }

    public List<Scenario> leaseExpiries() {
        List<Play> names = course.calls().entrySet().stream()
                .filter(effect -> effect.getValue() > 0)
                .map(effect -> Play.Kind.OUTLAST.at(effect.getKey()))
                .toList();
        return sought == Symptom.LOSS || profile.handler() || without.contains(Mishap.LEASE)
                ? List.of()
                : Scenario.of(Oracle.V296, profile).stream()
                        .filter(play -> names.contains(play.play()))
                        .toList();
    }

    /** Every ordered pair of these faults, those of two likely ones first. */
    public List<Schedule> pairs(List<Fault> harmless) {
        return harmless.stream()
                .flatMap(first -> harmless.stream().map(second -> List.of(first, second)))
                .sorted(Comparator.comparingInt(pair -> harmless.indexOf(pair.get(0)) + harmless.indexOf(pair.get(1))))
                .map(pair -> new Schedule(pair, 0, 0, sought))
                .toList();
    }

    /** What might do the same harm with fewer messages, smallest first. */
    public static List<Schedule> smallerThan(Schedule hit) {
        return Stream.of(hit.among(0, 0), hit.among(0, 1), hit.among(1, 0), hit.among(1, 1), hit.among(1, 10))
                .filter(smaller -> smaller.before() + smaller.after() < hit.before() + hit.after())
                .toList();
    }

    /** The schedules that have one fault less. */
    public static List<Schedule> simplerThan(Schedule hit) {
        List<Schedule> simpler = new ArrayList<>();
        for (int i = 0; i < hit.faults().size(); i++) {
            List<Fault> rest = new ArrayList<>(hit.faults());
            Fault taken = rest.remove(i);
            if (!rest.isEmpty()) {
                simpler.add(new Schedule(rest, hit.before(), hit.after(), hit.only()));
            }
            for (Fault part : taken.parts()) {
                List<Fault> halved = new ArrayList<>(rest);
                halved.add(i, part);
                simpler.add(new Schedule(halved, hit.before(), hit.after(), hit.only()));
            }
        }
        return simpler;
    }
}
