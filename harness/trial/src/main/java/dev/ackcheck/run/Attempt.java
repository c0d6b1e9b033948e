package dev.ackcheck.run;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.schedule.Schedule;
import dev.ackcheck.scenarios.Brief;
import dev.ackcheck.scenarios.Play;
import dev.ackcheck.scenarios.ScheduleScript;
import org.jspecify.annotations.Nullable;

/**
 * One trial to play: an oracle's own play, or a schedule.
 *
 * @param name what results and files call it
 */
record Attempt(
        String name, Oracle oracle, Play play, @Nullable Schedule schedule) {
    Attempt inRound(int round) {
        return new Attempt(name + "." + round, oracle, play, schedule);
    }

    static Attempt of(Oracle oracle, Play play) {
        return new Attempt(play.name(), oracle, play, null);
    }

    static Attempt of(Schedule schedule, Brief brief) {
        return new Attempt(
                schedule.label(), Oracle.V292, new ScheduleScript(brief, schedule).play(Plays.SCHEDULE), schedule);
    }
}
