package dev.ackcheck.stores.spi;

import dev.ackcheck.runtime.spi.Waiting;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToIntFunction;

/** The server's side of the target's connections to one database. */
public final class Backends {
    private final ToIntFunction<List<Integer>> terminate;
    private final Map<Integer, Integer> instanceById = new ConcurrentHashMap<>();
    private volatile boolean dropped;

    /** {@code terminate} ends those with these ids, and returns how many were still there. */
    public Backends(ToIntFunction<List<Integer>> terminate) {
        this.terminate = terminate;
    }

    public void started(int id, int instance) {
        instanceById.put(id, instance);
    }

    /** For the tap's thread, which must not block. */
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the outcome stays unknown, and that spoils the trial.
    public void terminateSoon(int id) {
        CompletableFuture.supplyAsync(() -> terminate.applyAsInt(List.of(id)));
    }

    /** Returns once none of them is left. */
    public void end(int instance) {
        List<Integer> ids = instanceById.entrySet().stream()
                .filter(entry -> entry.getValue() == instance)
                .map(Map.Entry::getKey)
                .toList();
        Waiting.soon().until(() -> ids.isEmpty() || terminate.applyAsInt(ids) == 0);
        ids.forEach(id -> instanceById.remove(id, instance));
    }

    public void markDropped() {
        dropped = true;
    }

    public boolean dropped() {
        return dropped;
    }
}
