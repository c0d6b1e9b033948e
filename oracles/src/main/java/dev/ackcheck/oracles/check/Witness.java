package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The one place that grants REFUTED. Finding nothing is no proof: a checker has to hand over what shows that the target had its chance. */
final class Witness {
    private Witness() {}

    /** For the usual case, where the target is shown to have finished by the trial's settling. */
    static Judgement refute(History history, Class<? extends Event> fault, String summary) {
        return refute(history, history.entries(fault), history.entries(Settled.class), summary);
    }

    /**
     * Refutes, or says why these events do not.
     *
     * @param landed what shows that the fault landed
     * @param finished what shows that the target then finished with the message
     */
    static Judgement refute(
            History history, Stream<? extends Entry<?>> landed, Stream<? extends Entry<?>> finished, String summary) {
        Entry<?> fault = landed.findFirst().orElse(null);
        if (fault == null) {
            return Inconclusive.faultDidNotLand(history, "Nothing shows that the fault landed.");
        }
        Entry<?> end = finished.filter(entry -> entry.seq() >= fault.seq())
                .max(Comparator.comparingLong(entry -> entry.seq()))
                .orElse(null);
        if (end == null || stillInHand(history)) {
            return Inconclusive.gaveUp(history)
                    .orElseGet(
                            () -> Judgement.inconclusive(
                                    Cause.NOT_SETTLED,
                                    "The target was not seen to finish with the message after the fault. If it is only slow, raise limits.horizon."));
        }
        if (Inconclusive.hurried(history)) {
            return Inconclusive.provisional();
        }
        return new Judgement(Verdict.REFUTED, summary, null, List.of(), Map.of(), List.of(fault, end));
    }

    /** Whether the last that was seen of an unfinished message is a call that a living instance waits for. */
    private static boolean stillInHand(History history) {
        Work work = new Work(history);
        Set<Integer> dead = history.dead();
        Map<String, Event> last = new HashMap<>();
        history.events(Event.AboutMessage.class).forEach(event -> last.put(event.message(), event));
        return last.values().stream()
                .anyMatch(event -> event instanceof EffectHeld held
                        && held.instance() > 0
                        && !dead.contains(held.instance())
                        && history.terms().effects().stream()
                                .anyMatch(effect -> effect.name().equals(held.effect())
                                        && work.missing(held.message(), effect) > 0));
    }
}
