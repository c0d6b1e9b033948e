package dev.ackcheck.trial;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.scenarios.Calls;
import dev.ackcheck.scenarios.Reaction;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.sinks.EffectKey;
import java.time.Duration;
import java.util.function.IntFunction;

/** A script's hold on the calls of a running target. */
record LiveCalls(TrialPlan plan, Journal journal, Rig rig) implements Calls {
    @Override
    public void script(String message, String effect, IntFunction<Reaction> reactions) {
        rig.sinks.reactions().script(new EffectKey(message, effect), reactions);
    }

    @Override
    public String budgeted(Duration budget, Duration margin) {
        String subject = rig.messages.budgeted(budget);
        journal.add(new Budgeted(
                subject,
                budget.toMillis(),
                requireNonNull(plan.target().deadline()).absolute(),
                margin.toMillis()));
        return subject;
    }

    @Override
    public void measureNoise() {
        rig.noise.start();
    }

    @Override
    public void hangUp() {
        rig.triggers.abort();
    }
}
