package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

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
                                            "The target had neither finished nor given up when the time ran out. It may be backing off, which is no defect: raise limits.drain above its longest wait, and limits.trial above their sum.")));
        }
        return Inconclusive.parked(
                history,
                messages.stream()
                        .filter(message -> ledger.fateOf(message) == Fate.PARKED
                                && refusal(message).isEmpty())
                        .toList());
    }

    /** A stub can neither undo an effect nor say that it has applied, so a repeat that follows an unusual call proves nothing. */
    Judgement unlessMended(Judgement found, String subject) {
        long repeatedAt = history.entries(EffectApplied.class, subject)
                .mapToLong(Entry::seq)
                .max()
                .orElse(0);
        Set<String> usual = history.events(Called.class)
                .filter(call -> !call.messages().contains(subject))
                .map(Ending::route)
                .collect(Collectors.toSet());
        return history.between(0, repeatedAt)
                .events(Called.class)
                .filter(call -> call.messages().contains(subject)
                        && !usual.contains(route(call))
                        && ledger.work().repeated())
                .findFirst()
                .map(
                        call -> Judgement.inconclusive(
                                Cause.DUPLICATE_UNPROVEN,
                                found.summary() + " But first the target called " + route(call)
                                        + ", as it does for no ordinary message. If that undoes the effect or looks it up, the real service would prevent the repeat; if not, this is a duplicate."))
                .orElse(found);
    }

    private static String route(Called call) {
        return call.messages().stream().reduce(call.request(), (request, message) -> request.replace(message, "${id}"));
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
