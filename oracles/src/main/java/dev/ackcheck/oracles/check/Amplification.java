package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.CallLimit;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Layers;
import java.util.List;
import java.util.Optional;

/** V306: confirms when one message's failing call is repeated by several layers, or more often than the limit. */
record Amplification(History history, Ledger ledger) {
    Judgement judge() {
        Optional<CallFailed> struck = history.first(CallFailed.class);
        if (struck.isEmpty()) {
            return Inconclusive.noCallFailed(history);
        }
        CallFailed call = struck.get();
        int limit = history.first(CallLimit.class).orElseThrow().calls();
        Layers layers = Layers.of(history, call.message(), call.effect());
        Ending ending = new Ending(history, ledger);
        Findings findings = new Findings(history, ledger);
        String fault = "\"" + call.effect() + "\" " + call.told()
                + (history.play().is(Play.Kind.UNANSWERED) ? " or timed out," : "") + " every time for one message.";
        String made = "That led to " + layers + (ending.settled() ? "" : " before the play ended");
        if (layers.calls() > limit || layers.retrying() > 1) {
            findings.add(
                    new Defect(
                            Symptom.EXHAUSTION,
                            call.effect(),
                            layers.calls() > limit ? Severity.HIGH : Severity.MEDIUM),
                    call.message(),
                    made + (layers.calls() > limit ? ", past limits.calls (" + limit + ")." : "."));
        }
        return findings.conclude(fault)
                .or(() -> ending.open(List.of(call.message())))
                .orElseGet(() -> Witness.refute(
                        history, CallFailed.class, fault + " " + made + ", and no more (" + ending.watched() + ")."));
    }
}
