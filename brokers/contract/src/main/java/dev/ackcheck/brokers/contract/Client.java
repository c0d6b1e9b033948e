package dev.ackcheck.brokers.contract;

import java.util.List;

/** A real client of the broker, which the contract drives through the tap. */
public interface Client {
    /** The bodies received so far, after asking for more. */
    List<String> poll();

    /** Acks all that was received, in one step, without waiting for an answer. */
    void ackAll();

    void publish(String destination, String body);

    /** Ends the connection with no goodbye that reaches the broker's group or queue state. */
    void crash();
}
