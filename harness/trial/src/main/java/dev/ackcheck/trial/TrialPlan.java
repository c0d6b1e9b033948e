package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Target;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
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
        Path input,
        Focus focus) {

    Topology topology() {
        Optional<Consumes> consumes = Optional.ofNullable(target.consumes());
        return new Topology(
                target.queue(),
                group,
                consumes.map(Consumes::via).orElse(null),
                consumes.map(Consumes::deadLetter).orElse(null),
                consumes.map(Consumes::retry).orElse(List.of()),
                target.outputs(),
                target.broker().topology(),
                target.broker().listen(),
                target.folder());
    }

    boolean isControl() {
        return terms.play().equals(Plays.CONTROL) || terms.play().equals(Plays.TRIGGER_CONTROL);
    }

    /** Whether messages enter by the trigger. */
    boolean triggered() {
        return terms.oracle() == null
                ? terms.play().equals(Plays.TRIGGER_CONTROL)
                : terms.oracle().judgesProducer();
    }
}
