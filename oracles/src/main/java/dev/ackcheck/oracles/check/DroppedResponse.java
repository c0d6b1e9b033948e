package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** V307: confirms when a call that applied, and got no answer, applies again. */
record DroppedResponse(History history, Ledger ledger) {
    Judgement judge() {
        Optional<String> struck = history.first(AnswerHeld.class)
                .map(AnswerHeld::effect)
                .or(() -> history.first(AnswerDropped.class).map(AnswerDropped::effect));
        if (struck.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "No call came whose answer could be dropped.");
        }
        String effect = struck.get();
        String subject = history.sentAs(Role.SUBJECT).get(0);
        boolean outwaited = history.has(AnswerHeld.class) && history.has(AnswerDropped.class);
        String fault = "\"" + effect + "\" applied, and "
                + (!history.has(AnswerHeld.class)
                        ? "the connection was then reset."
                        : outwaited
                                ? "was not answered; the caller waited out the horizon, and the connection was then reset."
                                : "was never answered.");
        Findings findings = new Findings(history, ledger);
        findings.addDuplicates(effect::equals, subject::equals);
        Ending ending = new Ending(history, ledger);
        boolean repeated = history.events(EffectDeduplicated.class, subject)
                        .anyMatch(repeat -> repeat.effect().equals(effect))
                // A database tells nobody that it knew a write for a repeat.
                || (!history.has(AnswerHeld.class)
                        && history.since(AnswerDropped.class)
                                .events(EffectArrived.class, subject)
                                .anyMatch(call -> call.effect().equals(effect)));
        return findings.conclude(fault).or(() -> ending.open(List.of(subject))).orElseGet(() -> {
            if (repeated) {
                return Witness.refute(
                        history,
                        struckAt(),
                        history.entries(Settled.class),
                        fault + " The target called again, and the service knew the call for a repeat.");
            }
            return outwaited
                    ? Judgement.blocked("The target waited longer than limits.horizon for an answer to \"" + effect
                            + "\". Give the call a timeout, or raise limits.horizon above it.")
                    : Witness.refute(
                            history,
                            struckAt(),
                            history.entries(Settled.class),
                            fault + " The target did not call again (watched for " + Findings.seconds(sinceTheDrop())
                                    + ").");
        });
    }

    private long sinceTheDrop() {
        long dropped = Stream.of(AnswerDropped.class, HungUp.class)
                .flatMap(history::entries)
                .mapToLong(Entry::millis)
                .max()
                .orElse(0);
        return history.entries(Settled.class).mapToLong(Entry::millis).max().orElse(dropped) - dropped;
    }

    private Stream<? extends Entry<?>> struckAt() {
        return Stream.of(AnswerHeld.class, AnswerDropped.class).flatMap(history::entries);
    }
}
