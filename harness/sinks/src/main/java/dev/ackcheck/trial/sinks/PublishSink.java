package dev.ackcheck.trial.sinks;

import dev.ackcheck.brokers.spi.Arrival;
import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.EventSeen;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Spoiled;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Stamp;
import dev.ackcheck.runtime.spi.Step;
import dev.ackcheck.spec.Effect;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.journal.Digest;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.journal.Messages;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Follows {@code publishes} effects: on their way at the tap, and once committed at the broker. Any other publish is a step. */
public final class PublishSink {
    private static final long READ_INTERVAL_MILLIS = 50;

    private final Map<String, Effect.Publishes> effects = new LinkedHashMap<>();
    private final Set<String> outputs;
    private final Journal journal;
    private final Messages messages;
    private final Gates gates;
    private final Attribution attribution;
    private final Map<EffectKey, Integer> publishers = new ConcurrentHashMap<>();
    private final Set<List<String>> seen = new HashSet<>();
    private final Map<List<String>, List<String>> firstWithIdentity = new HashMap<>();
    private final Set<EffectKey> counted = new HashSet<>();
    private final Set<EffectKey> countedByDelivery = new HashSet<>();

    private long readAt;

    PublishSink(Target target, Journal journal, Messages messages, Gates gates, Attribution attribution) {
        outputs = Set.copyOf(target.outputs());
        this.journal = journal;
        this.messages = messages;
        this.gates = gates;
        this.attribution = attribution;
        journal.history().terms().effects().forEach(effect -> {
            if (target.effects().get(effect.name()) instanceof Effect.Publishes publishes) {
                effects.put(effect.name(), publishes);
            }
        });
    }

    /** Called from the tap's thread. */
    public Optional<Hold> leaving(
            int instance, Set<String> destinations, List<Stamp> stamps, Supplier<String> content) {
        if (Collections.disjoint(destinations, outputs)) {
            List<String> named = stamps.isEmpty() ? messages.namedOrKeyedIn(content.get()) : Stamp.messages(stamps);
            return gates.holdsStep(instance, stepTo(destinations, named));
        }
        List<EffectKey> keys = new ArrayList<>();
        Hold withheld = null;
        for (Map.Entry<String, Effect.Publishes> effect : effects.entrySet()) {
            if (destinations.contains(effect.getValue().destination())) {
                attribution.keys(effect.getKey(), Stamp.messages(stamps)).forEach(keys::add);
                Optional<Hold> all = gates.onAllPublishes(effect.getKey());
                if (all.isPresent()) {
                    withheld = all.get();
                    journal.add(new PublishWithheld(instance, effect.getValue().destination()));
                }
            }
        }
        keys.forEach(key -> publishers.put(key, instance));
        gates.arrived(instance, keys);
        if (withheld == null) {
            return gates.holds(instance, keys);
        }
        gates.held(instance, keys);
        return Optional.of(withheld);
    }

    /** One publish may reach several destinations, and the choice among them must not differ between messages. */
    private Step stepTo(Set<String> destinations, List<String> named) {
        List<String> distinct = named.stream().distinct().toList();
        return new Step(
                destinations.stream()
                        .filter(destination -> !destination.isEmpty())
                        .map(destination -> StepNames.stable(new Step(Step.PUBLISH + destination, distinct), messages))
                        .filter(name -> name.startsWith(Step.PUBLISH))
                        .sorted()
                        .findFirst()
                        .orElse(Step.PUBLISH + "unnamed"),
                distinct);
    }

    public void readIfDue(Session session) {
        if (journal.millis() - readAt >= READ_INTERVAL_MILLIS && !gates.leavesUnread()) {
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
        Payload payload =
                new Payload(arrival.headers().entrySet(), messages.bodies().readable(arrival.body()));
        List<String> named = attribution.owners(name, messages.namedIn(payload.text()));
        if (named.isEmpty()) {
            // A header may be a counter of the broker's, so the body goes first.
            named = Stream.of(arrival.body(), payload.text())
                    .map(messages.assigned()::in)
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
        if (identity.isEmpty()
                && String.valueOf(effect.identity()).startsWith("$.")
                && arrival.body().startsWith("\0")
                && !payload.body().contains("{\"")) {
            journal.add(
                    new Spoiled(
                            Cause.EFFECT_WITHOUT_ID,
                            "A message of \"" + name
                                    + "\" is binary and could not be decoded, so its identity is not known. Give the target ${registry.url}, or name a header as the identity."));
        }
        List<String> earlier =
                identity.isEmpty() ? null : firstWithIdentity.putIfAbsent(List.of(name, identity), named);
        for (String message : named) {
            EffectKey key = new EffectKey(message, name);
            int instance = publishers.getOrDefault(key, 0);
            counted.add(key);
            if (journal.terms().oracle() == Oracle.V301) {
                journal.add(new EventSeen(
                        message,
                        name,
                        !identity.isEmpty(),
                        Digest.of(new TreeMap<>(arrival.headers()) + arrival.body())));
            }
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
                    EffectKey key = new EffectKey(delivery.message(), name);
                    if (publishers.containsKey(key) && counted.add(key)) {
                        countedByDelivery.add(key);
                        journal.add(new EffectApplied(publishers.getOrDefault(key, 0), key.message(), name));
                    }
                });
    }
}
