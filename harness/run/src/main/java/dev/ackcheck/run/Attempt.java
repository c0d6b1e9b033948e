package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Profile;
import dev.ackcheck.scenarios.Scenario;
import dev.ackcheck.scenarios.ScheduleScript;
import org.jspecify.annotations.Nullable;

/**
 * One trial to play: an oracle's own play, or a schedule.
 *
 * @param name what results and files call it
 */
record Attempt(
        String name,
        Oracle oracle,
        Scenario scenario,
        @Nullable Schedule schedule) {
    Attempt inRound(int round) {
        return new Attempt(name + "." + round, oracle, scenario, schedule);
    }

    static Attempt of(Oracle oracle, Scenario scenario) {
        return new Attempt(scenario.play().name(), oracle, scenario, null);
    }

    static Attempt of(Schedule schedule, Profile profile) {
        return new Attempt(
                schedule.label(),
                Oracle.V292,
                new ScheduleScript(profile, schedule).play(Play.Kind.SCHEDULE.play()),
                schedule);
    }
}
