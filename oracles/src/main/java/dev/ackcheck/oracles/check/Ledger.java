package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stored;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Accounts for every message of a finished history. Losses and duplicates are counted apart. */
final class Ledger {
    private final History history;
    private final Work work;
    private final List<String> good;
    private final boolean settled;
    private final Map<String, Set<Place>> places = new HashMap<>();
    private final Set<String> consumed = new HashSet<>();
    private final Set<String> reachedDeadProcess = new HashSet<>();

    Ledger(History history) {
        this.history = history;
        work = new Work(history);
        good = history.goodMessages();
        settled = history.has(Settled.class);
        history.events(Found.class)
                .forEach(found -> places.computeIfAbsent(found.message(), key -> EnumSet.noneOf(Place.class))
                        .add(found.place()));
        Set<Integer> dead = history.dead();
        history.events(Delivered.class).forEach(delivery -> {
            consumed.add(delivery.message());
            if (dead.contains(delivery.instance())) {
                reachedDeadProcess.add(delivery.message());
            }
        });
        history.events(Acked.class).map(Acked::message).forEach(consumed::add);
        history.events(Stored.class).map(Stored::message).forEach(consumed::add);
        history.events(TriggerAnswered.class)
                .filter(answer -> answer.reply() == Reply.SUCCESS)
                .map(TriggerAnswered::message)
                .forEach(consumed::add);
        history.events(DeliveryWithheld.class)
                .filter(DeliveryWithheld::autoAck)
                .map(DeliveryWithheld::message)
                .forEach(consumed::add);
    }

    Work work() {
        return work;
    }

    List<String> good(Fate fate) {
        return good.stream().filter(message -> fateOf(message) == fate).toList();
    }

    /** Poison too. */
    List<String> all(Fate fate) {
        return history.sentAs(Role.values()).stream()
                .filter(message -> fateOf(message) == fate)
                .toList();
    }

    Fate fateOf(String message) {
        if (work.done(message)) {
            return Fate.DONE;
        }
        Set<Place> found = places.getOrDefault(message, Set.of());
        if (found.contains(Place.DEAD_LETTER) && !found.contains(Place.WAITING)) {
            return Fate.DEAD_LETTERED;
        }
        if (!found.isEmpty()) {
            return Fate.PARKED;
        }
        return effects().stream().anyMatch(effect -> lost(message, effect) > 0) ? Fate.LOST : Fate.UNPROVEN;
    }

    /** Whether the target took the message on, and it is now nowhere. */
    private boolean gone(String message) {
        return settled && consumed.contains(message) && !places.containsKey(message);
    }

    private int lost(String message, Terms.EffectTerms effect) {
        boolean mayHaveGoneUnseen = effect.observedOnly() && reachedDeadProcess.contains(message);
        return gone(message) && !mayHaveGoneUnseen ? work.missing(message, effect) : 0;
    }

    List<String> losing(Terms.EffectTerms effect) {
        return good.stream().filter(message -> lost(message, effect) > 0).toList();
    }

    List<String> repeating(Terms.EffectTerms effect) {
        return good.stream().filter(message -> work.extra(message, effect) > 0).toList();
    }

    List<Terms.EffectTerms> effects() {
        return history.terms().effects();
    }

    Map<String, Tally> tallies() {
        Map<String, Tally> tallies = new LinkedHashMap<>();
        for (Terms.EffectTerms effect : effects()) {
            tallies.put(
                    effect.name(),
                    new Tally(
                            effect.expected(),
                            good.stream()
                                    .mapToInt(message -> lost(message, effect))
                                    .sum(),
                            good.stream()
                                    .mapToInt(message -> work.extra(message, effect))
                                    .sum()));
        }
        return tallies;
    }
}
