package dev.ackcheck.brokers.bullmq;

import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Wire;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the wire has shown of the target's queues, over all connections. */
final class Queues {
    private final Topology topology;
    private final Wire wire;
    private final Set<Queue> seen = ConcurrentHashMap.newKeySet();
    private final Set<Queue> read = ConcurrentHashMap.newKeySet();
    private final Set<Queue> checkedForStalls = ConcurrentHashMap.newKeySet();
    private @Nullable Queue source;

    Queues(Topology topology, Wire wire) {
        this.topology = topology;
        this.wire = wire;
    }

    void saw(Script script) {
        seen.add(script.queue());
        if (script.kind() == Script.Kind.CHECK_STALLED) {
            checkedForStalls.add(script.queue());
        } else if (script.kind() == Script.Kind.FETCH
                && read.add(script.queue())
                && script.queue().name().equals(topology.source())) {
            readsSource(script.queue());
        }
    }

    private synchronized void readsSource(Queue queue) {
        if (source == null) {
            source = queue;
        } else if (!source.equals(queue)) {
            wire.saw(new Spoiled(
                    Cause.TAP_FAILED,
                    "The target reads " + queue.name() + " under the prefix " + queue.prefix()
                            + ", but its jobs go to the prefix " + source.prefix()
                            + ". Give it one prefix for this run."));
        }
    }

    /** Where to send jobs: under the prefix of the target's worker, or the default if none has been seen. */
    synchronized Queue source() {
        if (source == null) {
            source = Queue.withDefaultPrefix(topology.source());
            seen.add(source);
        }
        return source;
    }

    List<Queue> all() {
        return List.copyOf(seen);
    }

    List<Queue> named(String name) {
        return seen.stream().filter(queue -> queue.name().equals(name)).toList();
    }

    boolean isRead(Queue queue) {
        return read.contains(queue);
    }

    /** Those whose jobs come to the target. */
    List<Queue> feeding() {
        return seen.stream()
                .filter(queue -> isRead(queue) || topology.feedsTarget(queue.name()))
                .toList();
    }

    boolean isCheckedForStalls(Queue queue) {
        return checkedForStalls.contains(queue);
    }
}
