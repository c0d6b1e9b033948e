package dev.ackcheck.runtime.spi;

import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Setup;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/** What a tap reports to, and asks of, the trial. Called from the tap's thread. */
public interface Wire {
    void saw(Event event);

    /** The instance that owns a client's local port, or 0 if that cannot be told. */
    int instanceAt(int clientPort);

    /** Whether a client belongs to the user who runs Ackcheck. */
    default boolean isOwnUser(int clientPort) {
        return false;
    }

    /** The trial's messages that a body, or the text around it such as headers, names. */
    List<Stamp> messagesIn(byte[] body, String envelope);

    Holds holds();

    /** Where a tap listens. It reaches its server from Ackcheck's own. */
    default Network network() {
        return Network.SHARED;
    }

    /** The same, for the server that stands under this key of the target file. */
    default Wire of(String server) {
        return this;
    }

    /** What ends TLS at this server's tap, if the target file asks for it. */
    default Optional<SSLContext> tls() {
        return Optional.empty();
    }

    /** A client began TLS where none is offered. */
    default void lacksTls() {}

    /** For a login in which the server too must prove that it knows it. */
    default String password() {
        return "ackcheck";
    }

    /** By instance, the {@code ${port}} of each consumer that runs. */
    default Map<Integer, Integer> consumerPorts() {
        return Map.of();
    }

    /** Tells how the target is set up. It may be told again. */
    void learnt(Setup fact);

    /** False for filler, whose acks nobody waits for. */
    default boolean follows(String message) {
        return true;
    }

    /**
     * Tells of a publish that is on its way to any of these destinations, and returns the hold that it must wait for.
     *
     * @param content its text, which is searched for a message's key where it has no stamps
     */
    Optional<Hold> publishing(int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content);

    /** The trial's messages that a text names, by id or by key. */
    default List<String> namedOrKeyedIn(String text) {
        return List.of();
    }

    /** Tells of a step that is on its way to its server, and returns the hold that it must wait for. */
    default Optional<Hold> stepArrived(int instance, Step step) {
        return Optional.empty();
    }

    /** Tells of a step that has applied, and returns the hold that its answer must wait for. */
    default Optional<Hold> stepApplied(int instance, Step step) {
        return Optional.empty();
    }

    /** For what a target does in a loop: an equal event goes on record at most once a second. */
    default void sawRecurring(Event event) {
        saw(event);
    }

    /** Trusts the stamp header, and reads the content only where a target has dropped it. */
    default List<Stamp> identify(@Nullable String stampHeader, byte[] body, Supplier<String> envelope) {
        return Stamp.parse(stampHeader).map(List::of).orElseGet(() -> messagesIn(body, envelope.get()));
    }
}
