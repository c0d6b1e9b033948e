package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.schedule.Course;
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Neighbours;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What one trial is to be.
 *
 * @param isolated whether it gets a network of its own
 * @param input a pipe that never ends, for targets that stop at the end of their input
 */
public record TrialPlan(
        Target target,
        Terms terms,
        long seed,
        boolean realTime,
        boolean isolated,
        Known known,
        Path results,
        Path logFile,
        Path input,
        Neighbours neighbours,
        Focus focus) {
    // One for each of three instances.
    private static final int REBALANCED_LANES = 3;

    /**
     * What is known of the target so far.
     *
     * @param triggered whether messages enter by the trigger
     * @param anonymous the effects that carry no id
     * @param group the consumer group to judge
     * @param outlets where good messages go anyway, so that a message there is not parked
     * @param usual what an ordinary message does
     */
    public record Known(
            boolean triggered,
            Set<String> anonymous,
            @Nullable String group,
            Set<String> outlets,
            PlayLimits limits,
            Course usual) {}

    Topology topology() {
        Optional<Consumes> consumes = Optional.ofNullable(target.consumes());
        return new Topology(
                target.queue(),
                known.group(),
                consumes.map(Consumes::via).orElse(null),
                consumes.map(Consumes::deadLetter).orElse(null),
                consumes.map(Consumes::retry).orElse(List.of()),
                target.outputs(),
                target.broker().topology(),
                target.broker().listen(),
                target.folder(),
                terms.oracle() == Oracle.V295
                                && !target.lines().containsKey("broker.topology." + target.queue() + ".partitions")
                        ? REBALANCED_LANES
                        : 0,
                target.queues());
    }

    /** A backlog is left as it is. */
    boolean accountsForMessages() {
        return terms.oracle() != Oracle.V299 && !isScouting();
    }

    /** Whether what is left in the broker bears on the verdict. */
    boolean searchesBroker() {
        return consuming() || terms.oracle() == Oracle.V298 || terms.oracle() == Oracle.DURABILITY;
    }

    /** Whether the target file is a draft, whose queue may be the wrong one. */
    boolean isScouting() {
        return terms.play().is(Play.Kind.SCOUTING);
    }

    boolean isControl() {
        return terms.play()
                .is(Play.Kind.CONTROL, Play.Kind.TRIGGER_CONTROL, Play.Kind.CHANGE_CONTROL, Play.Kind.CALL_CONTROL);
    }

    /** Whether Debezium carries what the trigger writes to the target. */
    boolean captured() {
        return known.triggered() && target.stores().cdc() != null;
    }

    /** Whether it is the target's consuming that is judged. */
    boolean consuming() {
        return !known.triggered() || captured();
    }
}
