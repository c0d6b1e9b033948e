package dev.ackcheck.runtime.spi;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** The holds that a scenario has placed on the wire. */
public final class Holds {
    private record Key(HoldPoint point, String message) {}

    private final Map<Key, Hold> placed = new ConcurrentHashMap<>();
    private final Map<Integer, Hold> onConnections = new ConcurrentHashMap<>();

    public Hold place(HoldPoint point, String message) {
        Hold hold = new Hold();
        placed.put(new Key(point, message), hold);
        return hold;
    }

    public void placeOnConnections(int instance, Hold hold) {
        onConnections.put(instance, hold);
    }

    public Optional<Hold> onConnectionsOf(int instance) {
        return Optional.ofNullable(onConnections.get(instance)).filter(Hold::active);
    }

    public Optional<Hold> covering(HoldPoint point, Stream<Stamp> messages) {
        return messages.map(stamp -> placed.get(new Key(point, stamp.message())))
                .filter(hold -> hold != null && hold.active())
                .findFirst();
    }
}
