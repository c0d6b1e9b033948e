package dev.ackcheck.brokers.rabbitmq;

import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** What the topology and the wire have shown of a virtual host's queues. It starts empty, so that is all of them. */
final class Queues {
    private static final int QUORUM_DELIVERY_LIMIT = 20;

    private final Map<String, Map<String, Object>> arguments = new ConcurrentHashMap<>();
    private final Set<String> consumed = ConcurrentHashMap.newKeySet();
    private final AtomicLong unacked = new AtomicLong();

    void declared(String queue, Map<String, Object> declaredArguments) {
        arguments.putIfAbsent(queue, declaredArguments);
    }

    void consumedByTarget(String queue) {
        consumed.add(queue);
    }

    void countUnacked(int change) {
        unacked.addAndGet(change);
    }

    long unacked() {
        return unacked.get();
    }

    Set<String> names() {
        return new TreeSet<>(arguments.keySet());
    }

    boolean consumed(String queue) {
        return consumed.contains(queue);
    }

    /** A queue that nobody reads and that dead-letters onwards is a retry delay. */
    boolean leadsOn(String queue) {
        return consumed(queue) || argument(queue, "x-dead-letter-exchange") != null;
    }

    boolean singleActiveConsumer(String queue) {
        return Boolean.TRUE.equals(argument(queue, "x-single-active-consumer"));
    }

    int deliveryLimit(String queue) {
        if (argument(queue, "x-delivery-limit") instanceof Number limit) {
            return Math.max(0, limit.intValue());
        }
        return String.valueOf(argument(queue, "x-queue-type")).equals("quorum") ? QUORUM_DELIVERY_LIMIT : 0;
    }

    private @Nullable Object argument(String queue, String name) {
        return arguments.getOrDefault(queue, Map.of()).get(name);
    }
}
