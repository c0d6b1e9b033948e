package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.History;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Learns which effects follow a message on each of a target's queues, with a first look at each. */
final class QueueEffects {
    private final Overlap overlap;
    private final List<Trials> queues;
    private final Map<Trials, Set<String>> seen = new HashMap<>();

    QueueEffects(Overlap overlap, List<Trials> queues) {
        this.overlap = overlap;
        this.queues = queues;
    }

    /** An effect is left out only if another queue has it, and this one has some other. Else the control says what is missing. */
    synchronized List<String> of(Trials queue, List<String> declared) {
        if (queues.size() == 1 || declared.size() == 1) {
            return declared;
        }
        if (seen.isEmpty()) {
            overlap.map(
                            queues,
                            each -> Map.entry(
                                    each,
                                    effectsIn(
                                            each.control("first-look", declared).history())))
                    .forEach(look -> seen.put(look.getKey(), look.getValue()));
        }
        Set<String> own = requireNonNull(seen.get(queue));
        return declared.stream()
                .filter(effect -> Collections.disjoint(own, declared)
                        || own.contains(effect)
                        || seen.values().stream().noneMatch(other -> other.contains(effect)))
                .toList();
    }

    private static Set<String> effectsIn(History look) {
        return Stream.of(
                        look.events(EffectArrived.class).map(EffectArrived::effect),
                        look.events(EffectApplied.class).map(EffectApplied::effect),
                        look.events(EffectLackedId.class).map(EffectLackedId::effect))
                .flatMap(Function.identity())
                .collect(Collectors.toSet());
    }
}
