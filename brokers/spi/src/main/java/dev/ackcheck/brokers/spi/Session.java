package dev.ackcheck.brokers.spi;

import dev.ackcheck.oracles.history.Setup;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** One trial's view of a broker: the tap's address for the target, and the driver for the harness. */
public interface Session extends AutoCloseable {
    /** The tap's port on 127.0.0.1. */
    int port();

    /** Where a program of Ackcheck's own connects: past the tap, if the broker has such a port. */
    default int ownPort() {
        return port();
    }

    /** The value of {@code ${broker.url}}. */
    String url();

    /** The values of placeholders that only this broker has. */
    default Map<String, String> placeholders() {
        return Map.of();
    }

    /** Variables that lead this broker's clients to the tap. The target file's {@code env} overrides them. */
    default Map<String, String> environment() {
        return Map.of();
    }

    /** Whether two copies of one message can be with two consumers at once. */
    boolean copiesCanRace(boolean keyed);

    /** Publishes, as one batch where the broker has batches, and returns once all are stored. */
    void send(List<Outgoing> messages);

    /** Publishes as fast as it can, in any order, and returns how many the broker accepted. */
    int offer(List<Outgoing> messages);

    /** The source's partitions; 0 on a broker that has none. */
    default int lanes() {
        return 0;
    }

    /** What the server knows of the source's limits, and of where dead letters go. */
    List<Setup> survey();

    /** It may take them, or leave out what an earlier call returned. */
    List<Letter> deadLetters();

    /** Sends a dead letter's message back to the source, as an operator would. */
    default void redrive(Outgoing message) {
        send(List.of(message));
    }

    /** How many messages are still due to the target or in its hands. */
    long backlog();

    /** Every message still stored and not acked. Call it last, with the target gone: reading may consume. */
    List<Remnant> remains();

    /** What has been committed to one of the topology's outputs. It may leave out what an earlier call returned. */
    List<Arrival> arrivals(String output);

    /** Makes the tap refuse new connections, and saves what a stop would lose only because this is a scratch server. */
    void beforeStop();

    /** Reconnects the driver, and then lets clients in again on the same port. */
    void afterRestart();

    /** False where a restart has lost the source, and the target has yet to create it again. */
    default boolean sourceExists() {
        return true;
    }

    /** Returns once the connections of a dead instance are closed, with whatever the tap held for them dropped. */
    void disconnect(int instance);

    /** Closes every client's connection, as a network would, and returns once they are gone. With any, it first runs the step. */
    void cut(Runnable first);

    /** Releases what dead instances held, as a timer would in time. Says how, or nothing if it did nothing. */
    Optional<String> fastForward();

    /** A wait that was cut short, and by how much. */
    record Skip(String how, Duration length) {}

    /** Cuts short each wait that is longer than this, such as a lease of an hour. It tells of that before any message moves. */
    default void skipWaitsPast(Duration horizon, Consumer<Skip> told) {}

    /** Whether a timer that no fast-forward cut short has yet to free a message, such as one that a dead instance held. */
    default boolean timerRunning() {
        return false;
    }

    @Override
    void close();
}
