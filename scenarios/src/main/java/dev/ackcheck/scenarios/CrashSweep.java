package dev.ackcheck.scenarios;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.runtime.spi.Step;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A kill before and after each outward step that the control saw. */
record CrashSweep(Profile profile) {
    /** For V291, whose {@code hold} plays are the kills before each effect's last call. */
    Stream<Scenario> forLosses() {
        return plays(
                Symptom.LOSS,
                faults().filter(fault -> fault.step() == Fault.Step.WRITE
                        // Between a handler's effect and its ack there is only Ackcheck's own loop.
                        || (!profile.handler()
                                && (fault.kind() == Fault.Kind.KILL_AFTER
                                        || fault.call() <= profile.callsBeforeLast(requireNonNull(fault.effect()))))));
    }

    /** For V292. */
    Stream<Scenario> forDuplicates() {
        return plays(Symptom.DUPLICATE, faults());
    }

    Stream<Fault> faults() {
        Course course = profile.course();
        return Stream.concat(
                around(Fault.Step.EFFECT, course.calls()).filter(fault -> (fault.kind() == Fault.Kind.KILL_AFTER
                                ? profile.calls()
                                : profile.holdableEffects())
                        .contains(fault.effect())),
                around(Fault.Step.WRITE, course.writes())
                        .filter(fault -> fault.kind() == Fault.Kind.KILL_BEFORE
                                || !fault.where().startsWith(Step.PUBLISH)));
    }

    /** Of a step that is taken many times, the first, the second and the last stand for all. */
    private static Stream<Fault> around(Fault.Step step, Map<String, Integer> counts) {
        return counts.entrySet().stream().flatMap(count -> IntStream.of(1, 2, count.getValue())
                .distinct()
                .filter(call -> call > 0 && call <= count.getValue())
                .boxed()
                .flatMap(call -> Stream.of(Fault.Kind.KILL_BEFORE, Fault.Kind.KILL_AFTER)
                        .map(kind -> new Fault(kind, step, count.getKey(), call))));
    }

    private Stream<Scenario> plays(Symptom sought, Stream<Fault> faults) {
        return faults.map(fault -> new ScheduleScript(profile, new Schedule(List.of(fault), 0, 0, sought))
                .play((fault.kind() == Fault.Kind.KILL_BEFORE ? Play.Kind.BEFORE : Play.Kind.AFTER).at(fault.where())));
    }
}
