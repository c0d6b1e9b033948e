package dev.ackcheck.oracles.history;

import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallerLeft;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import java.util.List;
import java.util.Optional;

/**
 * The time that a message has, by the reading that is kindest to the target.
 *
 * @param end the latest that the target can take its deadline to be
 * @param span the part of the history that this budget governs
 */
public record Allowance(String message, long budget, long end, long margin, History span) {
    /** Nothing until the deadline is known. Where no budget was given, it is when the caller left. */
    public static Optional<Allowance> of(History history, String message) {
        Optional<Entry<Budgeted>> given = history.entries(Budgeted.class)
                .filter(entry -> entry.event().message().equals(message))
                .findFirst();
        if (given.isEmpty()) {
            return history.entries(CallerLeft.class)
                    .findFirst()
                    .map(left -> new Allowance(
                            message, 0, left.millis(), left.event().margin(), history));
        }
        Budgeted budget = given.get().event();
        if (budget.absolute()) {
            return Optional.of(new Allowance(
                    message, budget.millis(), given.get().millis() + budget.millis(), budget.margin(), history));
        }
        // The target's clock started no later than its first call, and starts afresh with the next delivery.
        return history.entries(EffectArrived.class, message)
                .findFirst()
                .map(call -> new Allowance(
                        message,
                        budget.millis(),
                        call.millis() + budget.millis(),
                        budget.margin(),
                        history.between(
                                0,
                                history.after(call.seq())
                                        .entries(Delivered.class, message)
                                        .mapToLong(Entry::seq)
                                        .findFirst()
                                        .orElse(Long.MAX_VALUE))));
    }

    /** The most that was left when the target worked this call's budget out, which was after the last answer that it got. */
    public long leftAt(Entry<BudgetPassed> call) {
        long answered = span.between(0, call.seq())
                .entries(Event.AboutMessage.class, message)
                .filter(step -> step.event() instanceof EffectApplied
                        || step.event() instanceof EffectFailed
                        || step.event() instanceof EffectDiscarded)
                .mapToLong(Entry::millis)
                .reduce(end - budget, Math::max);
        return end - answered;
    }

    /** Whether every call of this effect named a time within the budget, at which a real callee would end it. */
    public boolean isLeftToCallee(String effect) {
        List<BudgetPassed> passed = span.events(BudgetPassed.class)
                .filter(call -> call.message().equals(message) && call.effect().equals(effect))
                .toList();
        return !passed.isEmpty()
                && passed.stream()
                        .map(BudgetPassed::millis)
                        .allMatch(millis -> millis != null && millis <= budget + margin);
    }
}
