package dev.ackcheck.oracles;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the control run learnt about a healthy target.
 *
 * @param expected applications of each effect per message
 * @param handling the longest time from a delivery to its last effect
 * @param ackLatency the longest time from a delivery to its ack
 * @param pace the shortest time between two messages of one batch finishing
 * @param acksFirst whether any message was acked before its first effect applied
 * @param afterAck the effects that came clearly after the ack, for every message
 * @param exclusive whether the broker feeds only one consumer at a time
 * @param outlets the destinations and calls that good messages reach anyway
 * @param leases shortest first
 */
public record Baseline(
        Map<String, Integer> expected,
        Duration handling,
        Duration ackLatency,
        Duration pace,
        boolean autoAck,
        boolean acksFirst,
        Set<String> afterAck,
        boolean exclusive,
        @Nullable String group,
        String client,
        Set<String> outlets,
        List<Lease> leases) {
    /** The shortest, if there is any. */
    public @Nullable Lease lease() {
        return leases.isEmpty() ? null : leases.get(0);
    }
}
