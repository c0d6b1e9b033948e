package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Callee.BudgetPassed;
import dev.ackcheck.oracles.history.Callee.Budgeted;
import dev.ackcheck.oracles.history.Callee.CallerLeft;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AllowanceTest {
    private static final Event ABSOLUTE = new Budgeted("s", 2000, true, 1000);

    private static Allowance allowance(Object... steps) {
        return Allowance.of(historyOf(steps), "s").orElseThrow();
    }

    @Test
    void anAbsoluteBudgetCountsFromWhenItWasGiven() {
        assertThat(allowance(new Budgeted("earlier", 500, true, 1000), at(300), ABSOLUTE)
                        .end())
                .isEqualTo(2300);
    }

    @Test
    void aRelativeBudgetCountsFromTheFirstCallUntilTheNextDelivery() {
        Event relative = new Budgeted("s", 2000, false, 1000);
        Allowance allowance =
                allowance(relative, delivered(1, "s"), at(700), called("s"), delivered(1, "s"), called("s"));
        assertThat(allowance.end()).isEqualTo(2700);
        assertThat(allowance.span().millisOf(EffectArrived.class, "s")).containsExactly(700L);
        assertThat(Allowance.of(historyOf(relative, delivered(1, "s")), "s")).isEmpty();
    }

    @Test
    void withNoBudgetTimeIsUpWhenTheCallerLeaves() {
        assertThat(allowance(at(400), new CallerLeft("s", 1000)).end()).isEqualTo(400);
    }

    @Test
    void whatIsLeftIsCountedAtTheLastAnswer() {
        Entry<BudgetPassed> call = new Entry<>(9, 1900, new BudgetPassed("s", "charge", 1L));
        assertThat(allowance(at(300), ABSOLUTE, at(800), called("s")).leftAt(call))
                .isEqualTo(2000);
        assertThat(allowance(at(300), ABSOLUTE, at(800), new EffectFailed(1, "s", "charge"))
                        .leftAt(call))
                .isEqualTo(1500);
    }

    @ParameterizedTest
    @CsvSource({
        "s, charge, 3000, true",
        "s, charge, 3001, false",
        "s, charge, , false",
        "s, mail, 500, false",
        "t, charge, 500, false"
    })
    void aCallIsLeftToItsCalleeIfItNamedATimeWithinTheBudget(String message, String effect, Long given, boolean left) {
        assertThat(allowance(ABSOLUTE, new BudgetPassed(message, effect, given)).isLeftToCallee("charge"))
                .isEqualTo(left);
    }
}
