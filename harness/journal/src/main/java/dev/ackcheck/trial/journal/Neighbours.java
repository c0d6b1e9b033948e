package dev.ackcheck.trial.journal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Notices when one trial's message turns up in another, which only something that their targets share can cause. */
public final class Neighbours {
    private final Map<String, Seat> owners = new ConcurrentHashMap<>();

    public Seat seat() {
        return new Seat();
    }

    /** One trial, while it is under way. */
    public final class Seat implements AutoCloseable {
        private volatile boolean mixedUp;

        private Seat() {}

        void owns(String id) {
            owners.put(id, this);
        }

        void met(String id) {
            Seat owner = owners.getOrDefault(id, this);
            if (!owner.equals(this)) {
                owner.mixedUp = true;
                mixedUp = true;
            }
        }

        public boolean mixedUp() {
            return mixedUp;
        }

        @Override
        public void close() {
            owners.values().removeIf(this::equals);
        }
    }
}
