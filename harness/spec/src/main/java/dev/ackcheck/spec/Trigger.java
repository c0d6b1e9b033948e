package dev.ackcheck.spec;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How to make a producer publish one message. */
public sealed interface Trigger {
    /**
     * A request to the target, which succeeds with a 2xx.
     *
     * @param fixedPort null where the port is {@code ${port}}
     * @param idFrom where in the answer the target gives the id that it assigned, or null if it keeps ours
     */
    record Http(
            String method,
            String host,
            @Nullable Integer fixedPort,
            Template path,
            Map<String, Template> headers,
            Template body,
            @Nullable String idFrom)
            implements Trigger {}

    /** A program that succeeds with exit code 0. */
    record Program(Command command) implements Trigger {}
}
