package dev.ackcheck.brokers.bullmq;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The clocks that keep a job from the target: locks, stalled checks and delays. */
final class Timers {
    private final Queues queues;
    private final Deliveries deliveries;
    private final JobStore store;
    private final Set<Integer> dead = ConcurrentHashMap.newKeySet();

    Timers(Queues queues, Deliveries deliveries, JobStore store) {
        this.queues = queues;
        this.deliveries = deliveries;
        this.store = store;
    }

    void died(int instance) {
        dead.add(instance);
    }

    /** Nothing ever frees an abandoned job where no worker checks for stalls. */
    boolean running() {
        return store.slots(queues.feeding(), List.of("active", "delayed")).stream()
                .anyMatch(slot ->
                        slot.state().equals("delayed") || (abandoned(slot) && queues.isCheckedForStalls(slot.queue())));
    }

    Optional<String> fastForward() {
        int expired = 0;
        for (JobStore.Slot slot : store.slots(queues.feeding(), List.of("active"))) {
            if (abandoned(slot) && store.expireLock(slot)) {
                expired++;
            }
        }
        return expired == 0
                ? Optional.empty()
                : Optional.of("expired the lock of " + expired
                        + " active job(s), for the target's next stalled check to move");
    }

    private boolean abandoned(JobStore.Slot slot) {
        return slot.lock().isEmpty() || dead.containsAll(deliveries.usersOf(slot.lock()));
    }
}
