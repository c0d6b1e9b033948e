package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;

/** Whether a target has finished with the messages whose calls went wrong. */
record Ending(History history, Ledger ledger) {
    /** Why a further attempt may yet come, or nothing if none will. */
    Optional<Judgement> open(List<String> messages) {
        if (!settled()) {
            return Optional.of(
                    history.first(GaveUp.class)
                            .filter(end -> end.cause() != Cause.TIMED_OUT)
                            .map(end -> Judgement.inconclusive(end.cause(), end.detail()))
                            .orElseGet(
                                    () -> Judgement.inconclusive(
                                            Cause.NOT_SETTLED,
                                            "The target had neither finished nor given up when the time ran out. It may be backing off, which is no defect: raise limits.horizon above its longest wait, and limits.trial above their sum.")));
        }
        return Inconclusive.parked(
                history,
                messages.stream()
                        .filter(message -> ledger.fateOf(message) == Fate.PARKED
                                && refusal(message).isEmpty())
                        .toList());
    }

    boolean settled() {
        long lastEntry =
                history.entries(Event.Origin.class).mapToLong(Entry::seq).max().orElse(0);
        return history.after(lastEntry).has(Settled.class);
    }

    /** What the trigger's caller got, if that was no success. */
    Optional<String> refusal(String message) {
        return history.events(TriggerAnswered.class, message)
                .filter(answer -> answer.reply() != Reply.SUCCESS)
                .map(TriggerAnswered::detail)
                .findFirst();
    }

    String watched() {
        return "watched for "
                + Findings.seconds(history.events(Settled.class)
                        .mapToLong(Settled::quietMillis)
                        .max()
                        .orElse(0));
    }

    /** The most that the machine stood still at once, around these times. */
    long worstLag(long from, long until) {
        return history.entries(Lagged.class)
                .filter(lag ->
                        lag.millis() >= from && lag.millis() - lag.event().millis() <= until + 1000)
                .mapToLong(lag -> lag.event().millis())
                .max()
                .orElse(0);
    }

    static Judgement tooNoisy(String what) {
        return Judgement.inconclusive(
                Cause.TOO_NOISY, what + " If the machine was busy, run again on a quieter one, or with --jobs 1.");
    }
}
