package dev.ackcheck.spec;

import org.jspecify.annotations.Nullable;

/** A side effect that the target has for each message. */
public sealed interface Effect {
    /** How often per message, or null to learn that from the control run. */
    @Nullable
    Integer expect();

    record Http(
            RequestPattern request,
            @Nullable String idempotencyKey,
            Response respond,
            @Nullable Integer expect) implements Effect {}

    record Log(TextPattern line, @Nullable Integer expect) implements Effect {}
}
