package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Crowds with literal waits, on a machine with no noise. */
class BackoffCrowdTest {
    /** Twenty callers, each of which waits {@code jitter} longer than the one before. */
    private static List<?> crowd(long jitter, long... waits) {
        return IntStream.range(0, 20)
                .mapToObj(i -> caller(
                        "m" + i,
                        Role.SUBJECT,
                        LongStream.of(waits).map(wait -> wait + i * jitter).toArray()))
                .toList();
    }

    private static List<Object> caller(String message, Role role, long... waits) {
        Event failed = new CallFailed(message, "charge", 503, 0);
        return List.of(
                new Triggered(message, role),
                called(message),
                failed,
                LongStream.of(waits)
                        .mapToObj(wait -> List.of(after(wait - 20), called(message), failed))
                        .toList());
    }

    private static Judgement judged(Object... steps) {
        return judge(Oracle.V305, "together-charge", steps);
    }

    @Test
    void refutesATargetThatNeverRetries() {
        assertRefuted(judged(crowd(0), SETTLED), "503 for 20 messages", "retried none");
        assertNotLanded(judged(crowd(0), caller("x", Role.SUBJECT, 100), SETTLED), "It retried 1,");
    }

    @Test
    void reportsTheWaitsOfASoundBackoff() {
        assertRefuted(judged(crowd(10, 200, 1000), SETTLED), "300, 1,100 ms", "They grow, and differ", "spans 90 ms");
        assertRefuted(judged(crowd(10, 200), SETTLED), "They differ");
    }

    @Test
    void namesWhatIsWrongWithTheWaits() {
        assertConfirmed(judged(crowd(0, 20, 20), SETTLED), Symptom.HERD, "retries at once");
        assertConfirmed(judged(crowd(10, 400, 400), SETTLED), Symptom.HERD, "do not grow");
        assertConfirmed(judged(crowd(0, 200, 400), SETTLED), Symptom.HERD, "the same schedule");
    }

    @Test
    void aLongerWaitMayStillComeBeforeTheEnd() {
        assertInconclusive(judged(crowd(10, 400, 400)), Cause.NOT_SETTLED);
    }

    @Test
    void flatWaitsProveNothingIfTheyGrowForLoneCallers() {
        List<?> lone = Stream.of("x", "y", "z")
                .map(message -> caller(message, Role.POISON, 100, 200))
                .toList();
        assertNotLanded(judged(crowd(10, 400, 400), lone, SETTLED), "share one backoff");
    }

    @Test
    void saysWhichOfGrowthAndJitterIsTooSlightToTell() {
        assertInconclusive(judged(crowd(3, 400, 480), SETTLED), Cause.TOO_NOISY, "If they grow");
        assertInconclusive(judged(crowd(1, 400, 800), SETTLED), Cause.TOO_NOISY, "If they have jitter");
    }
}
