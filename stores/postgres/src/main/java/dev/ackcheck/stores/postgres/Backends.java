package dev.ackcheck.stores.postgres;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.runtime.spi.Waiting;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** The server processes that serve the target's connections to one database. */
final class Backends {
    private final Endpoint server;
    private final String database;
    private final Map<Integer, Integer> instanceByPid = new ConcurrentHashMap<>();
    private volatile boolean dropped;

    Backends(Endpoint server, String database) {
        this.server = server;
        this.database = database;
    }

    String database() {
        return database;
    }

    void started(int pid, int instance) {
        instanceByPid.put(pid, instance);
    }

    /** For the tap's thread, which must not block. */
    @SuppressWarnings("FutureReturnValueIgnored") // If it fails, the outcome stays unknown, and that spoils the trial.
    void terminateSoon(int pid) {
        CompletableFuture.runAsync(() -> terminate(List.of(pid)));
    }

    /** Returns once none of them is left. */
    void end(int instance) {
        List<Integer> pids = instanceByPid.entrySet().stream()
                .filter(entry -> entry.getValue() == instance)
                .map(Map.Entry::getKey)
                .toList();
        Waiting.soon().until(() -> pids.isEmpty() || terminate(pids) == 0);
        pids.forEach(pid -> instanceByPid.remove(pid, instance));
    }

    void markDropped() {
        dropped = true;
    }

    boolean dropped() {
        return dropped;
    }

    /** Returns how many were still there. */
    private int terminate(List<Integer> pids) {
        return server.administer(
                        "select pg_terminate_backend(pid) from pg_stat_activity where datname = '%s' and pid in (%s)"
                                .formatted(
                                        database,
                                        pids.stream().map(String::valueOf).collect(joining(","))))
                .size();
    }
}
