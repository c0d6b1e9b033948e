package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;

/** V305: confirms when a call comes again before the time that its callee named. */
record RetryAfter(History history, Ledger ledger) {
    private static final long MARGIN = 200;
    // A date has whole seconds, and a client may round what is left down.
    private static final long DATE_MARGIN = MARGIN + 1000;

    Judgement judge() {
        List<Entry<CallFailed>> told = history.entries(CallFailed.class).toList();
        if (told.isEmpty()) {
            return Inconclusive.noCallFailed(history);
        }
        boolean date = history.play().is(Play.Kind.RETRY_AFTER_DATE);
        Ending ending = new Ending(history, ledger);
        String kept = "";
        for (Entry<CallFailed> entry : told) {
            CallFailed call = entry.event();
            String fault = "\"%s\" was answered 429, with a Retry-After %s %s."
                    .formatted(
                            call.effect(),
                            date ? "date that lay ahead by" : "of",
                            Findings.seconds(call.retryAfterMillis()));
            Optional<Entry<EffectArrived>> next = history.after(entry.seq())
                    .entries(EffectArrived.class, call.message())
                    .filter(again -> again.event().effect().equals(call.effect()))
                    .findFirst();
            if (next.isEmpty()) {
                return ending.open(List.of(call.message()))
                        .orElseGet(() -> Witness.refute(
                                history,
                                CallFailed.class,
                                fault + " The target did not try again (" + ending.watched() + ")."));
            }
            long waited = next.get().millis() - entry.millis();
            if (waited < call.retryAfterMillis() - (date ? DATE_MARGIN : MARGIN)) {
                Findings findings = new Findings(history, ledger);
                findings.add(
                        new Defect(Symptom.HERD, call.effect(), Severity.MEDIUM),
                        call.message(),
                        "The target called again after " + waited + " ms.");
                return findings.conclude(fault).orElseThrow();
            }
            if (ending.worstLag(entry.millis(), next.get().millis()) * 3 > waited) {
                return Ending.tooNoisy(fault + " The machine stood still for much of the wait that followed.");
            }
            kept = fault + " The target waited " + Findings.seconds(waited) + ".";
        }
        return Witness.refute(history, told.stream(), history.entries(EffectArrived.class), kept);
    }
}
