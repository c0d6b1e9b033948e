package dev.ackcheck.spec;

import org.jspecify.annotations.Nullable;

/** A side effect that the target has for each message. */
public sealed interface Effect {
    /** How often per message, or null to learn that from the control run. */
    @Nullable
    Integer expect();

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

    record Log(TextPattern line, @Nullable Integer expect) implements Effect {}
}
