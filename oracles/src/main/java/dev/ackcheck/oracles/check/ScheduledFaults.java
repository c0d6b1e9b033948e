package dev.ackcheck.oracles.check;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Planned;
import dev.ackcheck.oracles.history.Event.Struck;
import dev.ackcheck.oracles.history.Event.Unreached;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.List;

/** Confirms when a schedule's faults landed, and an effect then applied twice or never. */
final class ScheduledFaults {
    private final History history;
    private final Ledger ledger;

    ScheduledFaults(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Judgement judge() {
        List<Entry<Struck>> strikes = history.entries(Struck.class).toList();
        if (strikes.isEmpty()) {
            return Inconclusive.faultDidNotLand(history, "The step of the first fault never came.");
        }
        Planned plan = history.first(Planned.class).orElseThrow();
        long armed = 0;
        for (Entry<Struck> strike : strikes) {
            Fault fault = strike.event().fault();
            if (!new Landing(history, plan.message(), armed, strike.seq()).shows(fault)) {
                return Inconclusive.faultDidNotLand(history, "Nothing proves that " + fault.told() + ".");
            }
            armed = strike.seq();
        }
        Symptom only = plan.schedule().only();
        Findings findings = new Findings(history, ledger);
        if (only != Symptom.LOSS) {
            findings.addDuplicates();
        }
        if (only != Symptom.DUPLICATE) {
            findings.addLosses();
            findings.addIfStranded(plan.message());
        }
        String told = told(plan.schedule());
        return findings.conclude(told)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> strikes.size() < plan.schedule().faults().size() && !history.has(Unreached.class)
                        ? Inconclusive.faultDidNotLand(history, "The step of a later fault never came.")
                        : Witness.refute(history, Struck.class, told + outcome()));
    }

    private String told(Schedule schedule) {
        int others = schedule.before() + schedule.after();
        String faults = history.events(Struck.class)
                .map(struck -> struck.fault().told())
                .collect(joining("; then "));
        return (others == 0
                        ? Character.toUpperCase(faults.charAt(0)) + faults.substring(1)
                        : "With " + others + " other message(s) in its batch, " + faults)
                + (history.has(Unreached.class)
                        ? ". The message was then finished without the step of the next fault."
                        : ".");
    }

    /** The symptom that was not asked about is no finding, but it must not go unsaid. */
    private String outcome() {
        if (ledger.work().repeated()) {
            return " No work was lost, though an effect applied twice.";
        }
        if (!ledger.good(Fate.LOST).isEmpty()) {
            return " No effect applied twice, though work was lost.";
        }
        return ledger.good(Fate.DEAD_LETTERED).isEmpty()
                ? " Every effect applied as often as it should."
                : " The message was dead-lettered, not lost.";
    }
}
