package dev.ackcheck.runtime.spi;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The holds that a scenario has placed on the wire. */
public final class Holds {
    private record Key(HoldPoint point, String message) {}

    private final Map<Key, Hold> placed = new ConcurrentHashMap<>();
    private final Map<Integer, Hold> onConnections = new ConcurrentHashMap<>();

    private final List<Refusal> refusals = new CopyOnWriteArrayList<>();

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

    public void place(Refusal refusal) {
        refusals.add(refusal);
    }

    /** Uses up the refusal that is due for a commit. */
    public Optional<Refusal.Kind> refusingCommit() {
        return take(refusal -> refusal.publishOf() == null);
    }

    public Optional<Refusal.Kind> refusingPublish(List<Stamp> messages) {
        return take(
                refusal -> messages.stream().anyMatch(stamp -> stamp.message().equals(refusal.publishOf())));
    }

    private Optional<Refusal.Kind> take(Predicate<Refusal> fits) {
        return refusals.stream()
                .filter(refusal -> fits.test(refusal) && refusal.due().getAsBoolean())
                .findFirst()
                .filter(refusals::remove)
                .map(Refusal::kind);
    }
}
