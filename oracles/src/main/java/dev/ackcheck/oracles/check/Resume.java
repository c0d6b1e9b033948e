package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Reconnection;
import java.util.List;

/** resume: confirms when a consumer outlives a restart of its broker, and consumes nothing more. */
final class Resume {
    private final History history;
    private final Ledger ledger;

    Resume(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Judgement judge() {
        List<String> later = history.since(BrokerRecovered.class).goodMessages();
        if (later.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "Nothing was sent after a restart of the broker.");
        }
        boolean exited = history.since(BrokerInterrupted.class).has(Exited.class);
        Findings findings = new Findings(history, ledger);
        if (!exited && later.stream().noneMatch(ledger.work()::done)) {
            history.provenStall()
                    .filter(stalled ->
                            !new Reconnection(history).underWayAfter(millisOf(Stalled.class) - stalled.quietMillis()))
                    .ifPresent(stalled -> findings.addAbsence(
                            findings.stall(),
                            later.get(0),
                            "The process lived on, and finished none of the %d messages sent in the next %s, though it drains when the broker stays up."
                                    .formatted(
                                            later.size(),
                                            Findings.seconds(
                                                    millisOf(Stalled.class) - millisOf(BrokerRecovered.class)))));
        }
        findings.addLosses();
        String fault = "The broker was stopped for "
                + Findings.seconds(
                        history.first(BrokerRecovered.class).orElseThrow().awayMillis()) + ", and started again.";
        return findings.conclude(fault)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> Witness.refute(
                        history,
                        BrokerRecovered.class,
                        fault
                                + (exited
                                        ? " The process exited, and once restarted, as by a supervisor, it handled the later messages."
                                        : " The same process handled the later messages.")));
    }

    private long millisOf(Class<? extends Event> type) {
        return history.entries(type).findFirst().orElseThrow().millis();
    }
}
