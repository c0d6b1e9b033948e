package dev.ackcheck.brokers.resp;

import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Stamp;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What one connection's commands, and their replies, mean to a broker that is built on Redis. */
public interface Interpreter {
    /** What the user must change, if this command hides something from the tap. */
    Optional<String> blindSpot(Command command, Mode mode);

    Stream<Stamp> ackedBy(Command command);

    /** Tells of a publish, if this is one, and returns the hold that it must wait for. */
    Optional<Hold> publishing(Command command);

    /** The command is on its way to the server. */
    void passed(Command command);

    /** All before the command have been answered. */
    default void running(Command command) {}

    /** Reports what has taken effect, and returns the deliveries, which may yet be held. */
    List<? extends Handover> answered(Command command, Resp reply);
}
