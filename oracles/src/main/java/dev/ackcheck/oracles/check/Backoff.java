package dev.ackcheck.oracles.check;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Gaps;
import dev.ackcheck.oracles.history.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** V305: confirms when the waits between attempts do not grow, or are the same for every caller. */
record Backoff(History history, Ledger ledger) {
    Judgement judge() {
        Optional<CallFailed> struck = history.first(CallFailed.class);
        if (struck.isEmpty()) {
            return Inconclusive.noCallFailed(history);
        }
        Gaps gaps = Gaps.in(history);
        Ending ending = new Ending(history, ledger);
        Optional<Judgement> open = ending.open(history.sentAs(Role.SUBJECT));
        String fault = "\"%s\" %s for %d messages."
                .formatted(struck.get().effect(), struck.get().told(), gaps.callers());
        if (gaps.byRetry().isEmpty()) {
            return open.orElseGet(
                    () -> gaps.retried() == 0 && gaps.callers() >= Gaps.LEAST_CALLERS
                            ? Witness.refute(
                                    history,
                                    CallFailed.class,
                                    fault + " The target retried none (" + ending.watched() + ").")
                            : Judgement.inconclusive(
                                    Cause.FAULT_DID_NOT_LAND,
                                    fault + " It retried " + gaps.retried()
                                            + ", which is too few to judge. If a circuit breaker or a retry budget stopped the rest, turn that off for this run."));
        }
        String waits = gaps.byRetry().stream()
                .map(wait -> String.format(Locale.ROOT, "%,d", wait.median()))
                .collect(joining(
                        ", ", fault + " The median waits were ", " ms, with " + gaps.noise() + " ms of noise."));
        if (gaps.grows() == Gaps.Sign.NO && Gaps.loneCallersThatBackOff(history) == Gaps.LONE_CALLERS) {
            return Judgement.inconclusive(
                    Cause.FAULT_DID_NOT_LAND,
                    waits
                            + " They grow for a message that fails alone, so the callers seem to share one backoff, which they drove to its cap.");
        }
        Findings findings = new Findings(history, ledger);
        defect(gaps, ending.settled() && !Inconclusive.hurried(history))
                .ifPresent(sentence -> findings.add(
                        new Defect(Symptom.HERD, struck.get().effect(), Severity.MEDIUM),
                        struck.get().message(),
                        sentence));
        return findings.conclude(waits).or(() -> open).orElseGet(() -> unproven(gaps)
                .map(what -> Ending.tooNoisy(waits + " " + what))
                .orElseGet(() -> Witness.refute(
                        history,
                        CallFailed.class,
                        waits + (gaps.byRetry().size() > 1 ? " They grow, and" : " They")
                                + " differ between callers: the middle half of the longest spans "
                                + gaps.longest().width() + " ms.")));
    }

    /** Before the end, a longer wait may be still to come. */
    private static Optional<String> defect(Gaps gaps, boolean ended) {
        if (ended && gaps.atOnce()) {
            return Optional.of("The target retries at once.");
        }
        List<String> sentences = new ArrayList<>();
        if (ended && gaps.grows() == Gaps.Sign.NO) {
            sentences.add("They do not grow.");
        }
        if (gaps.jittered() == Gaps.Sign.NO) {
            sentences.add("Every caller keeps the same schedule, so those that fail together come back together.");
        }
        return Optional.of(String.join(" ", sentences)).filter(text -> !text.isEmpty());
    }

    private static Optional<String> unproven(Gaps gaps) {
        if (gaps.grows() != Gaps.Sign.YES) {
            return Optional.of("If they grow, it is by too little to tell from that.");
        }
        return Optional.of("If they have jitter, it is too little to tell from that.")
                .filter(words -> gaps.jittered() != Gaps.Sign.YES);
    }
}
