package dev.ackcheck.runtime.resp;

import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one connection's commands, and their replies, mean to a broker or a store that is built on Redis. */
public interface Interpreter {
    /** Whether it reads, acks, renews or publishes the broker's messages. Any other command is about the target's data. */
    boolean isBrokers(Command command);

    /** The messages that a command is about though it does not name them, as by a job's id. */
    default Stream<String> tiedTo(Command command) {
        return Stream.empty();
    }

    /** False for a store, since the history's connections are those to the broker. */
    default boolean notesConnections() {
        return true;
    }

    /** What the user must change, if this command hides something from the tap. */
    default Optional<String> blindSpot(Command command, Mode mode) {
        return Optional.empty();
    }

    default Stream<Stamp> ackedBy(Command command) {
        return Stream.empty();
    }

    /** Tells of a publish, if this is one, and returns the hold that it must wait for. */
    default Optional<Hold> publishing(Command command) {
        return Optional.empty();
    }

    /** The command is on its way to the server. */
    void passed(Command command);

    /** All before the command have been answered. */
    default void running(Command command) {}

    /** Reports what has taken effect, and returns the deliveries, which may yet be held. */
    default List<? extends Handover> answered(Command command, Resp reply) {
        return List.of();
    }
}
