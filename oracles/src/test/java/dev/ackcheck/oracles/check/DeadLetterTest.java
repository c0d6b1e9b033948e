package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.judgeWithMail;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static dev.ackcheck.oracles.check.Judgements.assertVerdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Cue.Healed;
import dev.ackcheck.oracles.history.Cue.LetterRead;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeadLetterTest {
    private static final Map<String, String> WHOLE = Map.of("error", "boom", "attempts", "3");

    private static Judgement redriven(boolean payload, Map<String, String> added, Object... steps) {
        Event failed = new EffectFailed(1, "p", "charge");
        return judge(
                Oracle.DEAD_LETTER,
                "fail-charge",
                sent("p", Role.POISON),
                delivered(1, "p"),
                failed,
                failed,
                failed,
                new LetterRead("p", "dlq", payload, added),
                SETTLED,
                new Healed(),
                List.of(steps));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x-death.reason | rejected              | x-death.count          | 1 | REFUTED
            note           | status 500            | n                      | 3 | REFUTED
            error          | gave up after 3 tries | host                   | a | REFUTED
            error          | boom                  | kafka_dlt-original-offset | 3 | CONFIRMED
            failedAt       | 1800000000000         | attempts               | 3 | CONFIRMED
            """)
    void looksForTheReasonAndTheCountUnderAnyConvention(
            String one, String first, String other, String second, Verdict verdict) {
        assertThat(redriven(true, Map.of(one, first, other, second), handled(1, "p"), SETTLED)
                        .verdict())
                .isEqualTo(verdict);
    }

    @Test
    void aMissingPayloadIsGraverThanAMissingCount() {
        assertThat(redriven(false, Map.of("error", "boom"), handled(1, "p"), SETTLED)
                        .defects())
                .extracting(Defect::severity)
                .containsExactly(Severity.HIGH, Severity.LOW);
    }

    @Test
    void confirmsASkippedRedriveOnlyOnceItHasSettledAndIsNotPutAsideAgain() {
        Map<String, String> whole = Map.of("error", "boom", "attempts", "3");
        List<Event> skipped = List.of(delivered(1, "p"), acked(1, "p"), found("p", Place.DEAD_LETTER));

        assertThat(redriven(true, whole, skipped, SETTLED).verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(redriven(true, whole, skipped).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(redriven(true, whole, skipped, new Published(1, "p", "dlq"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    private static Judgement read(Map<String, String> added) {
        return redriven(true, added, handled(1, "p"), SETTLED);
    }

    private static Judgement unread(Object... steps) {
        return judge(Oracle.DEAD_LETTER, "fail-charge", sent("p", Role.POISON), delivered(1, "p"), List.of(steps));
    }

    @Test
    void saysWhatALetterLacksAndWhatItHas() {
        Map<String, String> five = Map.of("e", "x", "d", "x", "c", "x", "b", "x", "a", "x");
        assertConfirmed(
                read(Map.of("error", " ")), Symptom.LOSS, "lacks the reason and the attempt count; it adds nothing");
        assertConfirmed(read(five), Symptom.LOSS, "adds a, b, c, d, e to the message");
        assertConfirmed(
                read(Map.of("a", "x", "b", "x", "c", "x", "d", "x", "e", "x", "f", "x")),
                Symptom.LOSS,
                "d, e and more to");
        assertConfirmed(read(Map.of("error", "[object Object]", "attempts", "3")), Symptom.LOSS, "lacks the reason;");
    }

    @Test
    void aListOfFailuresCountsThemUnlessItIsEmpty() {
        assertRefuted(read(Map.of("errors", "[\"boom\"]")), "dead letter in dlq", "1 dead letter(s) were sent back");
        assertConfirmed(read(Map.of("errors", "[]", "reason", "boom")), Symptom.LOSS, "lacks the attempt count;");
    }

    @Test
    void confirmsARedriveThatRepeatsWhatHadApplied() {
        List<Event> failing = List.of(
                sent("p", Role.POISON),
                delivered(1, "p"),
                mailed("p"),
                new EffectFailed(1, "p", "charge"),
                new LetterRead("p", "dlq", true, WHOLE));
        List<Object> back = List.of(new Healed(), handled(1, "p"), SETTLED);
        assertConfirmed(
                judgeWithMail(Oracle.DEAD_LETTER, "fail-charge", failing, back, mailed("p")),
                Symptom.DUPLICATE,
                "\"mail\" had applied");
        assertRefuted(judgeWithMail(Oracle.DEAD_LETTER, "fail-charge", failing, mailed("p"), back));
    }

    @Test
    void aLetterThatDidNotComeBackOrWaitsAgainProvesNothing() {
        assertInconclusive(redriven(true, WHOLE, SETTLED), Cause.MESSAGE_PARKED);
        assertInconclusive(
                redriven(true, WHOLE, delivered(1, "p"), acked(1, "p"), SETTLED, found("p", Place.WAITING)),
                Cause.MESSAGE_PARKED);
        assertInconclusive(redriven(true, WHOLE, handled(1, "p")), Cause.NOT_SETTLED);
    }

    @Test
    void withNoLetterItSaysWhatBecameOfTheFailingMessage() {
        Event failed = new EffectFailed(1, "p", "charge");
        assertVerdict(unread(failed, SETTLED, found("p", Place.DEAD_LETTER)), Verdict.BLOCKED, "could not be read");
        assertVerdict(unread(failed, acked(1, "p"), SETTLED), Verdict.NOT_APPLICABLE);
        assertVerdict(unread(Collections.nCopies(101, failed)), Verdict.NOT_APPLICABLE);
        assertNotLanded(unread(failed, found("p", Place.WAITING)));
        assertNotLanded(unread(new LetterRead("p", "dlq", false, Map.of())));
    }

    @Test
    void aLogLineThatIsMissingAfterACrashInTheRedriveProvesNothing() {
        List<Event> dead = List.of(
                sent("p", Role.POISON), new EffectFailed(1, "p", "charge"), new LetterRead("p", "dlq", true, WHOLE));
        List<Event> skipped = List.of(new Healed(), delivered(1, "p"), acked(1, "p"), SETTLED);
        assertConfirmed(Checkers.judge(history(Oracle.DEAD_LETTER, "fail-mail", true, dead, skipped)), Symptom.LOSS);
        assertVerdict(
                Checkers.judge(history(Oracle.DEAD_LETTER, "fail-mail", true, dead, skipped, new Exited(1, 1))),
                Verdict.INCONCLUSIVE);
    }
}
