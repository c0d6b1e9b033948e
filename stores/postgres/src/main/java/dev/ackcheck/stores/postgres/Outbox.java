package dev.ackcheck.stores.postgres;

import dev.ackcheck.runtime.relay.Link;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.stores.spi.Gate;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * The replies on their way to the client. They wait here and not in the lane, because the tap must go on reading what
 * the server says behind a held reply.
 */
final class Outbox {
    private final Link link;
    private final List<byte[]> undecided = new ArrayList<>();
    private final Deque<Runnable> queue = new ArrayDeque<>();
    private boolean held;
    private boolean cut;

    Outbox(Link link) {
        this.link = link;
    }

    void add(byte[] frame) {
        undecided.add(frame);
    }

    /** Puts a gate in front of all that has not been released. */
    void gate(Gate gate) {
        if (gate instanceof Gate.Wait wait) {
            queue.add(() -> await(wait.hold()));
        } else if (gate instanceof Gate.Drop) {
            cut = true;
        } else if (gate instanceof Gate.Fail) {
            throw new IllegalArgumentException("a transaction that has ended cannot be failed");
        }
    }

    void release() {
        undecided.forEach(frame -> queue.add(() -> link.toClient().send(frame)));
        undecided.clear();
        drain();
    }

    boolean cut() {
        return cut;
    }

    private void await(Hold hold) {
        held = true;
        hold.onRelease(() -> link.after(Duration.ZERO, () -> {
            held = false;
            drain();
        }));
    }

    private void drain() {
        while (!held && !cut && !queue.isEmpty()) {
            queue.remove().run();
        }
    }
}
