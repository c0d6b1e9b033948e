package dev.ackcheck.oracles.check;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Cue.Versions;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.schedule.StatePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/** V294: confirms when a version of a key applies after a later one, or the key does not end at its last version. */
final class Order {
    private final History history;
    private final Ledger ledger;
    private final Findings findings;
    private final List<String> doubts = new ArrayList<>();
    private boolean orderShows;

    Order(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        findings = new Findings(history, ledger);
    }

    Judgement judge() {
        Versions versions = history.first(Versions.class).orElse(null);
        if (versions == null || !history.has(EffectFailed.class)) {
            return Inconclusive.faultDidNotLand(history, "No version's call was made to fail.");
        }
        List<String> messages = versions.messages();
        String last = messages.get(messages.size() - 1);
        for (Terms.EffectTerms effect : ledger.effects()) {
            if (versions.steps().contains(effect.name())) {
                orderShows = true;
                addOvertaking(messages, effect.name());
                addLostEnd(last, messages.size(), effect);
            }
        }
        if (versions.reference() != null) {
            Map<String, StatePath> paths = StatePath.of(history, messages.get(0));
            StatePath.of(history, versions.reference())
                    .forEach((effect, usual) -> compare(messages, effect, usual, requireNonNull(paths.get(effect))));
        }
        if (!orderShows) {
            doubts.add(
                    "The state is the same after the first version as after the last. Put ${seq} in consumes.message, and select what it sets.");
        }
        String fault =
                "Versions 1 to " + messages.size() + " of one key were sent, and a call for version 3 failed once.";
        return findings.conclude(fault)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .or(() -> doubts.stream()
                        .findFirst()
                        .map(doubt -> Judgement.inconclusive(Cause.EFFECT_NOT_MATCHED, doubt)))
                .orElseGet(() -> Witness.refute(
                        history, EffectFailed.class, fault + " None applied after a later one, and the last applied."));
    }

    /** The calls must have come in that order too, and apart: one call, or one look at a store, may list several in any. */
    private void addOvertaking(List<String> messages, String effect) {
        Map<String, Long> calledAt = new HashMap<>();
        Set<String> held = new HashSet<>();
        long call = 0;
        boolean inCall = false;
        int newest = -1;
        long newestCall = 0;
        for (Entry<?> entry : history.entries()) {
            Event event = entry.event();
            if (event instanceof EffectArrived arrived) {
                call = inCall ? call : entry.seq();
                if (arrived.effect().equals(effect)) {
                    calledAt.put(arrived.message(), call);
                }
            } else if (event instanceof EffectFailed failed) {
                calledAt.remove(failed.message());
            } else if (event instanceof EffectHeld hold) {
                held.add(hold.message());
            } else if (event instanceof EffectApplied applied
                    && applied.effect().equals(effect)
                    && messages.contains(applied.message())
                    && calledAt.containsKey(applied.message())) {
                int version = messages.indexOf(applied.message());
                long own = requireNonNull(calledAt.get(applied.message()));
                if (version < newest && (own > newestCall || held.contains(applied.message())) && own != newestCall) {
                    findings.add(
                            new Defect(Symptom.DISORDER, effect, Severity.HIGH),
                            applied.message(),
                            "\"%s\" applied for version %d after it had for version %d."
                                    .formatted(effect, version + 1, newest + 1));
                    return;
                }
                if (version > newest) {
                    newest = version;
                    newestCall = own;
                }
            }
            inCall = event instanceof EffectArrived;
        }
    }

    private void addLostEnd(String last, int version, Terms.EffectTerms effect) {
        if (ledger.losing(effect).contains(last)) {
            findings.addAbsence(
                    new Defect(Symptom.LOSS, effect.name(), findings.grave()),
                    List.of(last),
                    "\"%s\" never applied for version %d, the last (%s)."
                            .formatted(effect.name(), version, findings.watched()));
        } else if (ledger.fateOf(last) == Fate.DEAD_LETTERED) {
            doubts.add("The last version was dead-lettered, so the key's end cannot be judged. The history shows why.");
        }
    }

    private void compare(List<String> messages, String effect, StatePath usual, StatePath path) {
        orderShows |= usual.values().size() > 2;
        Defect disorder = new Defect(Symptom.DISORDER, effect, Severity.HIGH);
        List<String> known = path.values().stream()
                .filter(value -> Collections.frequency(usual.values(), value) == 1)
                .toList();
        OptionalInt back = IntStream.range(1, known.size())
                .filter(i ->
                        usual.values().indexOf(known.get(i)) < usual.values().indexOf(known.get(i - 1)))
                .findFirst();
        if (back.isPresent()) {
            findings.add(
                    disorder,
                    messages.get(0),
                    "\"%s\" went back from %s to %s."
                            .formatted(effect, known.get(back.getAsInt() - 1), known.get(back.getAsInt())));
        } else if (!path.end().equals(usual.end())) {
            String ends = "\"%s\" ended at %s, and at %s with no fault".formatted(effect, path.end(), usual.end());
            if (history.has(Settled.class)
                    && messages.stream().noneMatch(message -> history.has(Found.class, message))) {
                findings.addAbsence(disorder, messages.get(0), ends + " (" + findings.watched() + ").");
            } else {
                doubts.add(ends + ", but a version is dead-lettered or still waits. The history shows which.");
            }
        }
    }
}
