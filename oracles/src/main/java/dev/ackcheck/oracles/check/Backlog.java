package dev.ackcheck.oracles.check;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Refused;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Load.Weighed;
import dev.ackcheck.oracles.history.LoadSamples;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** V299: confirms when a target takes in a whole backlog ahead of its work, or its memory passes the limit under one. */
final class Backlog {
    private final History history;
    private final List<Weighed> weighings;

    Backlog(History history) {
        this.history = history;
        weighings = history.events(Weighed.class).toList();
    }

    Judgement judge() {
        if (weighings.isEmpty()
                || (history.events(Sampled.class).noneMatch(new LoadSamples(history, 0)::atWork) && !swamped())) {
            return Inconclusive.faultDidNotLand(history, "No call was slowed under a backlog.");
        }
        Weighed large = weighings.get(weighings.size() - 1);
        LoadSamples samples = new LoadSamples(history, large.memoryLimit());
        String told = Stream.of(weighings.get(0), large)
                .distinct()
                .map(weighed -> String.format(
                        Locale.ROOT,
                        "%,d of %,d",
                        weighed.last().inFlight(),
                        weighed.last().loaded()))
                .collect(joining(
                        " messages in flight, and then ",
                        (history.play().notDue()
                                        ? "Of a backlog that is due in a day"
                                        : history.has(ConnectionsCut.class)
                                                ? "On its second connection, with its calls slowed"
                                                : "With its calls slowed")
                                + ", the target had ",
                        weighings.size() > 1 ? "." : " messages in flight."));
        String memory = " Its memory went from %d MB to %d MB"
                .formatted(samples.idleMemory() >> 20, samples.peakMemory() >> 20);
        if (samples.passedMemoryLimit()) {
            return confirmed(told + memory + ", past limits.memory.");
        }
        if (history.entries(Exited.class)
                .anyMatch(exit -> history.after(exit.seq()).has(Weighed.class))) {
            return Judgement.inconclusive(
                    Cause.TARGET_CRASHED, told + memory + ", and then it exited. " + whyItExited());
        }
        if (samples.tookAll(large.last())) {
            return unbounded(large, told, memory + ".");
        }
        return Inconclusive.gaveUp(history)
                .orElseGet(
                        () -> (weighings.size() > 1 || samples.unlimited()) && large.level()
                                ? Witness.refute(
                                        history,
                                        history.entries(Weighed.class),
                                        history.entries(Weighed.class)
                                                .filter(end -> end.event().level()),
                                        told + " It then took no more." + memory + ".")
                                : Judgement.inconclusive(
                                        Cause.NOT_SETTLED,
                                        told + memory
                                                + ". It was still taking more, which a large fixed buffer may do too. Raise limits.trial, or lower limits.memory."));
    }

    private String whyItExited() {
        return history.since(Sampled.class)
                .first(Refused.class)
                .map(refused -> "The broker had refused it: " + refused.reason()
                        + ". If its lease ran out while a call was held, lengthen that for this run.")
                .orElse("Its output should say why; if it ran out of memory, set limits.memory below what it had.");
    }

    /** A target may run past its memory in taking the backlog in, before its first call gets out. */
    private boolean swamped() {
        Weighed end = weighings.get(weighings.size() - 1);
        return end.last().inFlight() > 0 && new LoadSamples(history, end.memoryLimit()).passedMemoryLimit();
    }

    private Judgement unbounded(Weighed large, String told, String memory) {
        if (large.last().loaded() < LoadSamples.PAST_FIXED_BUFFERS) {
            return Judgement.inconclusive(
                    Cause.FAULT_DID_NOT_LAND,
                    told + " A fixed buffer could hold as many. Raise limits.backlog to 100000.");
        }
        if (new LoadSamples(history, large.memoryLimit()).plainlyInHand(large.last())) {
            return confirmed(told + " Its work in hand grows with the backlog." + memory);
        }
        if (history.play().notDue()) {
            return Judgement.inconclusive(
                    Cause.FAULT_DID_NOT_LAND,
                    told + " It acked them, and nothing shows whether they wait in a store or in its memory." + memory);
        }
        Optional<Resumed> resumed = history.first(Resumed.class);
        if (resumed.filter(calls -> 2 * calls.undelivered() > calls.calls()).isPresent()) {
            return Witness.refute(
                    history,
                    history.entries(Weighed.class),
                    history.entries(Resumed.class),
                    told + " It went on with them after a SIGKILL, so they wait in a store of its own." + memory);
        }
        if (resumed.filter(after -> after.calls() > 0 || !after.stores()).isEmpty() || large.hungUp() > 0) {
            return Inconclusive.faultDidNotLand(
                    history,
                    told
                            + " It may have dropped or stored them: its calls timed out, or it has a store and did nothing after a restart.");
        }
        return Inconclusive.hurried(history)
                ? Inconclusive.provisional()
                : confirmed(told + " Its work in hand grows with the backlog, and is in no store that outlasts it."
                        + memory);
    }

    private Judgement confirmed(String summary) {
        return new Judgement(
                Verdict.CONFIRMED,
                summary,
                null,
                List.of(new Defect(Symptom.EXHAUSTION, null, Severity.HIGH)),
                Map.of(),
                List.copyOf(history.entries(Weighed.class).toList()));
    }
}
