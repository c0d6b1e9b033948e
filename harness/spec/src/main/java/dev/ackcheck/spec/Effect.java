package dev.ackcheck.spec;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A side effect that the target has for each message. */
public sealed interface Effect {
    /** How often per message, or null to learn that from the control run. */
    @Nullable
    Integer expect();

    /** Whether the target waits for an answer to it, which can be slowed, failed or lost. */
    default boolean answered() {
        return this instanceof Http || this instanceof Rows || this instanceof Mail;
    }

    /**
     * A call to the stand-in.
     *
     * @param idempotencyKey a header's name, or a path into a JSON body that starts with {@code $.}
     * @param upsert whether any repeat for the same message leaves the service as one call would
     */
    record Http(
            RequestPattern request,
            @Nullable String idempotencyKey,
            boolean upsert,
            Response respond,
            @Nullable Deadline deadline,
            @Nullable Integer expect)
            implements Effect {}

    /**
     * A message that the broker has committed.
     *
     * @param identity a header's name or a path into the body; messages that agree in it are one effect
     */
    record Publishes(
            String destination,
            @Nullable String identity,
            @Nullable Integer expect) implements Effect {}

    /**
     * What a query finds committed in the database.
     *
     * @param state whether it selects a value that the message changes, and not a count
     * @param bound whether it names its message, by {@code :id} or {@code :key}
     * @param writes the tables whose commits apply it; empty for those that the query reads
     */
    record Rows(
            String query,
            boolean state,
            boolean bound,
            List<String> writes,
            @Nullable Integer expect) implements Effect {}

    /** A mail to a recipient that matches, in lower case. */
    record Mail(TextPattern recipient, @Nullable Integer expect) implements Effect {}

    /** What a program counts, in a store that Ackcheck cannot see. */
    record Counted(Command command, @Nullable Integer expect) implements Effect {}

    record Log(TextPattern line, @Nullable Integer expect) implements Effect {}
}
