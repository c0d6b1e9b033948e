package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Target;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one trial is to be.
 *
 * @param group the consumer group to judge, if it is known yet
 * @param outlets where good messages go anyway, so that a message there is not parked
 * @param patience how long to watch for an effect that is still missing when all else has settled
 * @param input a pipe that never ends, for targets that stop at the end of their input
 */
public record TrialPlan(
        Target target,
        Terms terms,
        long seed,
        boolean realTime,
        @Nullable String group,
        Set<String> outlets,
        Duration patience,
        Path logFile,
        Path input) {

    Topology topology() {
        Consumes consumes = target.consumes();
        return new Topology(
                consumes.from(),
                group,
                consumes.via(),
                consumes.deadLetter(),
                consumes.retry(),
                target.broker().topology(),
                target.broker().listen());
    }

    boolean isControl() {
        return terms.play().equals(Plays.CONTROL);
    }
}
