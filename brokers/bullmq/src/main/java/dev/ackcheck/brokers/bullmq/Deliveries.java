package dev.ackcheck.brokers.bullmq;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.spi.Stamp;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The jobs that workers have been given, over all connections. Only the tap's thread uses it. */
final class Deliveries {
    private final Map<String, Delivery> latestByKey = new HashMap<>();
    private final Map<String, StoredJob> byIdentity = new LinkedHashMap<>();
    private final Set<String> unreleased = new HashSet<>();
    private final Map<String, Set<Integer>> tokenUsers = new HashMap<>();

    void add(Delivery delivery) {
        String key = delivery.job().queue().key(delivery.job().id());
        latestByKey.put(key, delivery);
        byIdentity.putIfAbsent(delivery.job().identity(), delivery.job());
        unreleased.add(key);
    }

    List<Stamp> stampsOf(Queue queue, String id) {
        return stampsAt(queue.key(id));
    }

    List<Stamp> stampsAt(String jobKey) {
        Delivery delivery = latestByKey.get(jobKey);
        return delivery == null ? List.of() : delivery.stamps();
    }

    /** Noted before the server runs the script, so that no lock has an unknown owner. */
    void passed(Script script, int instance) {
        script.token().ifPresent(token -> tokenUsers
                .computeIfAbsent(token, key -> new HashSet<>())
                .add(instance));
        script.releases().ifPresent(id -> unreleased.remove(script.queue().key(id)));
    }

    Set<Integer> usersOf(String token) {
        return tokenUsers.getOrDefault(token, Set.of());
    }

    /** The keys of the messages' jobs that no worker was seen to let go of. */
    List<String> unreleased() {
        return unreleased.stream()
                .filter(key -> !requireNonNull(latestByKey.get(key)).stamps().isEmpty())
                .toList();
    }

    List<StoredJob> from(Queue queue) {
        return byIdentity.values().stream()
                .filter(job -> job.queue().equals(queue))
                .toList();
    }

    void failedByCheck(Queue queue, String id) {
        unreleased.remove(queue.key(id));
    }
}
