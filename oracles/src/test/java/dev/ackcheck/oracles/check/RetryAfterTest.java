package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import org.junit.jupiter.api.Test;

class RetryAfterTest {
    private static Judgement told(Object... steps) {
        return judge(
                Oracle.V305,
                "retry-after-seconds-charge",
                new Triggered("k", Role.SUBJECT),
                at(1000),
                new CallFailed("k", "charge", 429, 2000),
                List.of(steps));
    }

    @Test
    void aRetryMayBeAFifthOfASecondEarly() {
        assertRefuted(told(at(2800), called("k")), "Retry-After of 2.0 s", "waited 1.8 s");
        assertConfirmed(told(at(2799), called("k")), Symptom.HERD, "after 1799 ms");
    }

    @Test
    void aStandstillOfOverAThirdOfTheWaitLeavesItOpen() {
        assertRefuted(told(new Lagged(700), at(3100), called("k")));
        assertInconclusive(told(new Lagged(701), at(3100), called("k")), Cause.TOO_NOISY);
    }

    @Test
    void otherCallsAreNoRetry() {
        assertRefuted(told(new EffectArrived(1, "k", "mail"), SETTLED), "did not try again");
        assertInconclusive(told(), Cause.NOT_SETTLED);
    }

    @Test
    void aWaitOfItsOwnIsCaughtByASecondAndLongerRequest() {
        assertConfirmed(
                told(at(3000), called("k"), new CallFailed("k", "charge", 429, 5000), after(2000), called("k")),
                Symptom.HERD,
                "of 5.0 s");
    }
}
