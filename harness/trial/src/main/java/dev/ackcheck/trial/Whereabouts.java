package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Remnant;
import dev.ackcheck.brokers.spi.Topology;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.trial.journal.Messages;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Looks for messages in the broker and the stubs, before any is called lost. */
record Whereabouts(Topology topology, Set<String> outlets, Messages messages) {

    List<Event> of(List<Remnant> remains, History history) {
        Work work = new Work(history);
        List<String> unfinished = history.sentAs(Role.values()).stream()
                .filter(message -> !work.done(message))
                .toList();
        Set<Found> found = new LinkedHashSet<>();
        remains.forEach(remnant -> remnant.stamps()
                .forEach(stamp -> found.add(new Found(stamp.message(), remnant.place(), remnant.destination()))));
        // A target may read its own dead letters, and then none remains.
        history.events(Delivered.class)
                .filter(delivery -> topology.isDeadLetter(delivery.destination()))
                .forEach(delivery ->
                        found.add(new Found(delivery.message(), Place.DEAD_LETTER, delivery.destination())));
        storedByCall(history).forEach(found::add);
        found.removeIf(this::isOutlet);
        // A status service is an outlet for good messages, and may yet be where a failed one is kept.
        storedByCall(history.has(EffectFailed.class) ? history.since(EffectFailed.class) : history)
                .filter(place -> messages.roleOf(place.message()) == Role.POISON)
                .forEach(found::add);
        List<String> unfound = unfinished.stream()
                .filter(message -> found.stream()
                        .noneMatch(place -> place.message().equals(message) && place.place() != Place.STORED))
                .toList();
        inEnvelopes(remains, unfound).filter(place -> !isOutlet(place)).forEach(found::add);

        return found.stream()
                .<Event>map(place -> place.place() == Place.STORED
                        ? new Kept(place.message(), "redis", "the Redis key " + place.where())
                        : place)
                .toList();
    }

    private boolean isOutlet(Found found) {
        return found.place() == Place.HANDED_OFF && outlets.contains(found.where());
    }

    private Stream<Found> storedByCall(History history) {
        return history.events(Called.class)
                .filter(call -> call.stubbed() && !call.request().startsWith("GET "))
                .flatMap(call -> call.messages().stream()
                        .map(message -> new Found(
                                message,
                                call.request().equals(topology.deadLetter()) ? Place.DEAD_LETTER : Place.HANDED_OFF,
                                call.request())));
    }

    /** A remnant that names no message may be any that is missing. With a dead letter for each missing poison, they are those. */
    private Stream<Found> inEnvelopes(List<Remnant> remains, List<String> missing) {
        List<Remnant> nameless =
                remains.stream().filter(remnant -> remnant.stamps().isEmpty()).toList();
        List<Remnant> dead = nameless.stream()
                .filter(remnant -> remnant.place() == Place.DEAD_LETTER)
                .toList();
        boolean accounted = dead.size() >= missing.size() && messages.poisons().containsAll(missing);
        return (accounted ? dead : nameless).stream().flatMap(remnant -> missing.stream()
                .map(message ->
                        new Found(message, accounted ? Place.DEAD_LETTER : Place.HANDED_OFF, remnant.destination())));
    }
}
