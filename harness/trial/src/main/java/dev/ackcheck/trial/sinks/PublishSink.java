package dev.ackcheck.trial.sinks;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.brokers.spi.Stamp;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Follows {@code publishes} effects: on their way at the tap, and once committed at the broker. */
public final class PublishSink {
    private static final long READ_INTERVAL_MILLIS = 50;

    private final Map<String, Effect.Publishes> effects = new LinkedHashMap<>();
    private final Journal journal;
    private final Messages messages;
    private final Barriers barriers;
    private final Map<Barriers.Key, Integer> publishers = new ConcurrentHashMap<>();
    private final Set<List<String>> seen = new HashSet<>();
    private final Map<List<String>, List<String>> firstWithIdentity = new HashMap<>();
    private final Set<Barriers.Key> counted = new HashSet<>();
    private final Set<Barriers.Key> countedByDelivery = new HashSet<>();
    private final Map<String, Hold> heldWhole = new ConcurrentHashMap<>();
    private long readAt;

    PublishSink(Map<String, Effect> declared, Journal journal, Messages messages, Barriers barriers) {
        this.journal = journal;
        this.messages = messages;
        this.barriers = barriers;
        journal.history().terms().effects().forEach(effect -> {
            if (declared.get(effect.name()) instanceof Effect.Publishes publishes) {
                effects.put(effect.name(), publishes);
            }
        });
    }

    Hold holdAll(String effect) {
        return heldWhole.computeIfAbsent(effect, name -> new Hold());
    }

    /** Called from the tap's thread. */
    public Optional<Hold> leaving(int instance, Set<String> destinations, List<Stamp> stamps) {
        List<Barriers.Key> keys = new ArrayList<>();
        Hold withheld = null;
        for (Map.Entry<String, Effect.Publishes> effect : effects.entrySet()) {
            if (destinations.contains(effect.getValue().destination())) {
                stamps.forEach(stamp -> keys.add(new Barriers.Key(stamp.message(), effect.getKey())));
                Hold all = heldWhole.get(effect.getKey());
                if (all != null && all.active()) {
                    withheld = all;
                    journal.add(new PublishWithheld(instance, effect.getValue().destination()));
                }
            }
        }
        for (Barriers.Key key : keys) {
            publishers.put(key, instance);
            journal.add(new EffectArrived(instance, key.message(), key.effect()));
        }
        Optional<Hold> hold = Optional.ofNullable(withheld).or(() -> barriers.stopping(instance, keys));
        hold.ifPresent(held -> keys.forEach(key -> journal.add(new EffectHeld(instance, key.message(), key.effect()))));
        return hold;
    }

    public void readIfDue(Session session) {
        if (journal.millis() - readAt >= READ_INTERVAL_MILLIS) {
            read(session);
        }
    }

    /** Records what the broker has committed since the last time. */
    public void read(Session session) {
        readAt = journal.millis();
        effects.values().stream().map(Effect.Publishes::destination).distinct().forEach(destination -> {
            List<Arrival> arrivals = session.arrivals(destination);
            effects.forEach((name, effect) -> {
                if (effect.destination().equals(destination)) {
                    arrivals.stream()
                            .filter(arrival -> seen.add(List.of(name, arrival.key())))
                            .forEach(arrival -> count(name, effect, arrival));
                    countDelivered(name, destination);
                }
            });
        });
    }

    private void count(String name, Effect.Publishes effect, Arrival arrival) {
        Payload payload = new Payload(arrival.headers().entrySet(), arrival.body());
        List<String> named = messages.namedIn(payload.text());
        if (named.isEmpty()) {
            // A header may be a counter of the broker's, so the body goes first.
            named = Stream.of(arrival.body(), payload.text())
                    .map(messages::assignedIn)
                    .filter(found -> !found.isEmpty())
                    .findFirst()
                    .orElse(List.of());
            if (named.size() > 1) {
                journal.add(
                        new Spoiled(
                                Cause.EFFECT_WITHOUT_ID,
                                "One published message bears the ids that the target gave to several. Put ${id} in a part of trigger.body that it passes on."));
            }
        }
        if (named.isEmpty()) {
            journal.add(new EffectLackedId(0, name, LogSink.sample(arrival.body())));
        }
        String identity = effect.identity() == null ? "" : payload.valueAt(effect.identity());
        List<String> earlier =
                identity.isEmpty() ? null : firstWithIdentity.putIfAbsent(List.of(name, identity), named);
        for (String message : named) {
            Barriers.Key key = new Barriers.Key(message, name);
            int instance = publishers.getOrDefault(key, 0);
            counted.add(key);
            if (earlier != null) {
                journal.add(new EffectDeduplicated(
                        instance, message, name, earlier.contains(message) ? message : String.join(" ", earlier)));
            } else if (!countedByDelivery.remove(key)) {
                journal.add(new EffectApplied(instance, message, name));
            }
        }
    }

    /** What the target consumes itself may be gone before it can be read, but its delivery shows that it was there. */
    private void countDelivered(String name, String destination) {
        journal.history()
                .events(Delivered.class)
                .filter(delivery -> delivery.destination().equals(destination))
                .forEach(delivery -> {
                    Barriers.Key key = new Barriers.Key(delivery.message(), name);
                    if (publishers.containsKey(key) && counted.add(key)) {
                        countedByDelivery.add(key);
                        journal.add(new EffectApplied(publishers.getOrDefault(key, 0), key.message(), name));
                    }
                });
    }
}
