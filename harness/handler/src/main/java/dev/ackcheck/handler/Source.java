package dev.ackcheck.handler;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection to a broker, which hands out one message at a time. */
interface Source {
    /** One exchange with the broker. */
    interface Step {
        void run() throws Exception;
    }

    /**
     * A message in hand.
     *
     * @param release has the broker deliver it again
     * @param renew keeps its lease
     */
    @SuppressWarnings("ArrayRecordComponent") // The bytes only pass through.
    record Delivery(byte @Nullable [] body, Map<String, String> headers, Step ack, Step release, Step renew) {}

    /** Waits a short while for the next. */
    Optional<Delivery> next() throws Exception;

    void close() throws Exception;
}
