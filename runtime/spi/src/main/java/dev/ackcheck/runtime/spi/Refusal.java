package dev.ackcheck.runtime.spi;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * An error of the broker's protocol, with which a tap answers one request in the server's place.
 *
 * @param publishOf the message whose publish it answers; null where it answers a commit
 * @param due asked on the tap's thread
 */
public record Refusal(Kind kind, @Nullable String publishOf, BooleanSupplier due) {
    public enum Kind {
        RETRIABLE,
        FATAL,
        LEADER_MOVED
    }

    public static Refusal ofCommit(Kind kind, BooleanSupplier due) {
        return new Refusal(kind, null, due);
    }

    public static Refusal ofPublish(Kind kind, String message) {
        return new Refusal(kind, message, () -> true);
    }
}
