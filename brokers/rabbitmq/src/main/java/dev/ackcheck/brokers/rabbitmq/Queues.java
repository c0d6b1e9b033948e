package dev.ackcheck.brokers.rabbitmq;

import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the topology and the wire have shown of a virtual host's queues. It starts empty, so that is all of them. */
final class Queues {
    private record Binding(String exchange, String destination, boolean toQueue) {}

    private static final int QUORUM_DELIVERY_LIMIT = 20;
    private static final String DEAD_LETTER_EXCHANGE = "x-dead-letter-exchange";

    private final Map<String, Map<String, Object>> arguments = new ConcurrentHashMap<>();
    private final Set<String> deleted = new HashSet<>();
    private final Set<String> consumed = ConcurrentHashMap.newKeySet();
    private final Set<Binding> bindings = ConcurrentHashMap.newKeySet();
    private final AtomicLong unacked = new AtomicLong();

    private final long consumerTimeoutMillis;
    private final boolean classicQueuesTimeOut;
    private final String defaultType;

    Queues(long consumerTimeoutMillis, boolean classicQueuesTimeOut, String defaultType) {
        this.defaultType = defaultType;
        this.consumerTimeoutMillis = consumerTimeoutMillis;
        this.classicQueuesTimeOut = classicQueuesTimeOut;
    }

    /** A queue that exists keeps its arguments, even those that the broker lets a later declaration differ in. */
    synchronized void declared(String queue, Map<String, Object> declaredArguments) {
        if (deleted.remove(queue) || !arguments.containsKey(queue)) {
            arguments.put(queue, declaredArguments);
        }
    }

    /** The name stays: another connection may have declared it again, and a message that we miss is called lost. */
    synchronized void deleted(String queue) {
        deleted.add(queue);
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

    /** A queue that nobody reads is a retry delay if it dead-letters back to one that the target does read. */
    boolean leadsOn(String queue) {
        Object exchange = argument(queue, DEAD_LETTER_EXCHANGE);
        if (exchange == null || consumed(queue)) {
            return consumed(queue);
        }
        Object key = argument(queue, "x-dead-letter-routing-key");
        return exchange.toString().isEmpty()
                ? key == null || consumed(key.toString())
                : reachesTarget(exchange.toString(), new HashSet<>());
    }

    private boolean reachesTarget(String exchange, Set<String> visited) {
        return visited.add(exchange)
                && bindings.stream()
                        .filter(binding -> binding.exchange().equals(exchange))
                        .anyMatch(binding -> binding.toQueue()
                                ? consumed(binding.destination())
                                : reachesTarget(binding.destination(), visited));
    }

    boolean deadLettersOnwards(String queue) {
        return argument(queue, DEAD_LETTER_EXCHANGE) != null;
    }

    /** The queues that this one's dead letters may come to rest in. */
    Set<String> deadLetterQueuesOf(String queue) {
        Object exchange = argument(queue, DEAD_LETTER_EXCHANGE);
        Set<String> reached = exchange == null
                ? Set.of()
                : exchange.toString().isEmpty()
                        ? Set.of(String.valueOf(argument(queue, "x-dead-letter-routing-key")))
                        : reachedFrom(exchange.toString());
        return names().stream()
                .filter(name -> reached.contains(name) && !leadsOn(name))
                .collect(Collectors.toSet());
    }

    void bound(String exchange, String destination, boolean toQueue) {
        bindings.add(new Binding(exchange, destination, toQueue));
    }

    boolean singleActiveConsumer(String queue) {
        return Boolean.TRUE.equals(argument(queue, "x-single-active-consumer"));
    }

    int deliveryLimit(String queue) {
        if (argument(queue, "x-delivery-limit") instanceof Number limit) {
            return Math.max(0, limit.intValue());
        }
        return quorum(queue) ? QUORUM_DELIVERY_LIMIT : 0;
    }

    /** The release that ended the timeout of classic queues also let a consumer ask for its own. */
    OptionalLong consumerTimeoutMillis(String queue, Map<String, Object> consumerArguments) {
        if (!classicQueuesTimeOut && !quorum(queue)) {
            return OptionalLong.empty();
        }
        if (!classicQueuesTimeOut && consumerArguments.get("x-consumer-timeout") instanceof Number asked) {
            return OptionalLong.of(asked.longValue());
        }
        return OptionalLong.of(
                argument(queue, "x-consumer-timeout") instanceof Number own ? own.longValue() : consumerTimeoutMillis);
    }

    /** The exchange and all that is bound to it, under any key. */
    Set<String> reachedFrom(String exchange) {
        Set<String> reached = new HashSet<>(Set.of(exchange));
        while (reached.addAll(bindings.stream()
                .filter(binding -> reached.contains(binding.exchange()))
                .map(Binding::destination)
                .toList())) {
            // Exchanges may be bound to exchanges.
        }
        return reached;
    }

    private boolean quorum(String queue) {
        return Objects.toString(argument(queue, "x-queue-type"), defaultType).equals("quorum");
    }

    @Nullable
    Object argument(String queue, String name) {
        return arguments.getOrDefault(queue, Map.of()).get(name);
    }
}
