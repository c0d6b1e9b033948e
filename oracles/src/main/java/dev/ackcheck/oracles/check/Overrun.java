package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Allowance;
import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;

/** V309: confirms when a call is given more time than is left, or work goes on when none is. */
final class Overrun {
    private static final long BUDGET_MARGIN = 200;

    private final History history;
    private final Ending ending;
    private final Findings findings;
    private final String subject;

    Overrun(History history, Ledger ledger) {
        this.history = history;
        ending = new Ending(history, ledger);
        findings = new Findings(history, ledger);
        // An earlier one had a budget that the target found too short to start on.
        subject = history.sentAs(Role.SUBJECT).stream().reduce("", (earlier, later) -> later);
    }

    Judgement judge() {
        if (history.play().is(Play.Kind.EXPIRED)) {
            return expired();
        }
        Optional<Allowance> allowed = Allowance.of(history, subject);
        if (allowed.isEmpty() || !history.has(EffectHeld.class, subject)) {
            return Inconclusive.faultDidNotLand(history, "The target made no call that could be slowed.");
        }
        return history.play().is(Play.Kind.BUDGET) ? passedOn(allowed.get()) : stopped(allowed.get());
    }

    private Judgement expired() {
        if (!history.has(Delivered.class, subject) && !history.has(TriggerAnswered.class, subject)) {
            return Inconclusive.faultDidNotLand(history, "The expired message never reached the target.");
        }
        String fault = "A message came whose deadline had passed long before.";
        history.events(EffectApplied.class, subject)
                .map(EffectApplied::effect)
                .distinct()
                .forEach(effect -> findings.add(
                        new Defect(Symptom.PHANTOM, effect, Severity.MEDIUM),
                        subject,
                        "\"" + effect + "\" applied all the same."));
        return findings.conclude(fault)
                .or(() -> ending.open(List.of(subject)))
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(Event.Origin.class, subject),
                        history.entries(Settled.class),
                        fault + " It had no effect."));
    }

    private Judgement passedOn(Allowance allowed) {
        String fault =
                "A message had " + Findings.seconds(allowed.budget()) + ", and its first call used up over half.";
        List<Entry<BudgetPassed>> passed = allowed.span()
                .entries(BudgetPassed.class)
                .filter(call -> call.event().message().equals(subject))
                .toList();
        for (Entry<BudgetPassed> call : passed) {
            Long given = call.event().millis();
            long left = allowed.leftAt(call);
            if (given == null || given > Math.max(0, left) + BUDGET_MARGIN) {
                if (given != null
                        && given - left
                                <= BUDGET_MARGIN
                                        + 4 * ending.worstLag(allowed.end() - allowed.budget(), call.millis())) {
                    return Ending.tooNoisy(fault + " A call was given " + (given - left)
                            + " ms too much, but the machine stood still for a part of that.");
                }
                add(
                        call.event().effect(),
                        "\"%s\" was given %s with at most %s left."
                                .formatted(
                                        call.event().effect(),
                                        given == null ? "no deadline" : Findings.seconds(given),
                                        Findings.seconds(Math.max(0, left))));
                return findings.conclude(fault).orElseThrow();
            }
        }
        return passed.isEmpty()
                ? Inconclusive.faultDidNotLand(history, "No call that passes a budget on came within it.")
                : Inconclusive.gaveUp(history)
                        .orElseGet(() -> Witness.refute(
                                history,
                                history.entries(Event.Origin.class, subject),
                                passed.stream(),
                                fault + " None of " + passed.size() + " call(s) was given more than was left."));
    }

    private Judgement stopped(Allowance allowed) {
        boolean left = history.play().is(Play.Kind.CALLER_GONE);
        String end = left ? "its caller had gone" : "the deadline";
        String held = history.events(EffectHeld.class, subject)
                .findFirst()
                .orElseThrow()
                .effect();
        String fault = "\"" + held + "\" was slow, and "
                + (left
                        ? "the trigger's caller hung up."
                        : "the message had " + Findings.seconds(allowed.budget()) + ".");
        long late = allowed.end() + allowed.margin();
        if (history.entries(Released.class).noneMatch(release -> release.millis() >= late)) {
            return Inconclusive.faultDidNotLand(history, "The deadline was not waited out.");
        }
        History sofar = history.before(Released.class);
        boolean open = sofar.events(EffectHeld.class, subject).count()
                > sofar.events(EffectDiscarded.class, subject).count();
        if (open && (left || !allowed.isLeftToCallee(held))) {
            add(held, "The call was still open " + Findings.seconds(allowed.margin()) + " after " + end + ".");
        }
        allowed.span()
                .entries(EffectArrived.class, subject)
                .filter(call -> call.millis() > late)
                .findFirst()
                .ifPresent(call -> add(
                        call.event().effect(),
                        "\"%s\" was called %s after %s."
                                .formatted(
                                        call.event().effect(), Findings.seconds(call.millis() - allowed.end()), end)));
        Optional<Judgement> confirmed = findings.conclude(fault);
        if (confirmed.isPresent() && ending.worstLag(allowed.end(), late) * 4 > allowed.margin()) {
            return Ending.tooNoisy(fault + " Work went on after " + end + ", but the machine stood still meanwhile.");
        }
        return confirmed
                .or(() -> Inconclusive.gaveUp(history))
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(EffectHeld.class, subject),
                        history.entries(Released.class),
                        fault
                                + (open
                                        ? " The target had passed what was left on to the callee, and"
                                        : " The target gave the call up, and")
                                + " made none after " + end + " (watched for "
                                + Findings.seconds(history.lastMillis() - allowed.end())
                                + ")."));
    }

    private void add(String effect, String sentence) {
        findings.add(new Defect(Symptom.EXHAUSTION, effect, Severity.MEDIUM), subject, sentence);
    }
}
