package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.PROVEN_STALL;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.judgeWithMail;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.History;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PoisonTest {
    private static final List<Event> SENT = List.of(sent("p", Role.POISON), sent("g", Role.GOOD), delivered(1, "p"));
    private static final Event DEAD_LETTERED = found("p", Place.DEAD_LETTER);

    private static Judgement judged(Object... steps) {
        return judge(Oracle.V293, "malformed", SENT, List.of(steps));
    }

    private static List<Event> redelivered(int times) {
        return Collections.nCopies(times, delivered(1, "p"));
    }

    @Test
    void refutesBoundedRetriesThatEndInADeadLetter() {
        assertThat(judged(redelivered(20), handled(1, "g"), SETTLED, DEAD_LETTERED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void confirmsAHotLoopButNotOneWithinTheBrokersOwnLimit() {
        List<Object> loop = List.of(redelivered(100), handled(1, "g"), found("p", Place.WAITING));

        assertThat(judged(loop).defects()).extracting(Defect::symptom).containsExactly(Symptom.STALL);
        assertThat(judged(new Subscribed(1, "orders", 0, false, 500), loop).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsACrashLoopButNotAWorkerThatQuitsAfterEachAck() {
        List<?> crashes = IntStream.rangeClosed(1, 6)
                .mapToObj(instance -> List.of(delivered(instance, "p"), new Exited(instance, 1)))
                .toList();
        List<?> acks = IntStream.rangeClosed(1, 6)
                .mapToObj(instance -> acked(instance, "other"))
                .toList();

        assertThat(judged(crashes).verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(judged(crashes, acks).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsAStallOnlyIfATwinDrains() {
        List<Event> blocked = List.of(new Stalled(30_000), found("p", Place.WAITING), found("g", Place.WAITING));

        assertThat(judged(blocked, new TwinFinished(true)).verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(judged(blocked, new TwinFinished(false)).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void aPoisonThatIsStillInARetryQueueIsUndecided() {
        assertThat(judged(handled(1, "g"), new Stalled(30_000), found("p", Place.WAITING), new TwinFinished(true))
                        .cause())
                .isEqualTo(Cause.MESSAGE_PARKED);
    }

    @Test
    void countsAGoodMessageThatIsDeadLetteredOrAppliedTwice() {
        assertThat(judged(delivered(1, "g"), SETTLED, DEAD_LETTERED, found("g", Place.DEAD_LETTER))
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
        assertThat(judged(handled(1, "g"), handled(1, "g"), SETTLED, DEAD_LETTERED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.DUPLICATE);
    }

    @Test
    void aDroppedPoisonIsLowIfItWasLogged() {
        assertThat(judged(handled(1, "g"), SETTLED).defects())
                .containsExactly(new Defect(Symptom.LOSS, null, Severity.MEDIUM));
        assertThat(judged(new Logged(1, "p", "bad"), handled(1, "g"), SETTLED).defects())
                .containsExactly(new Defect(Symptom.LOSS, null, Severity.LOW));
    }

    @Test
    void acceptingTheDroppedPoisonDoesNotExcuseALostGoodMessage() {
        List<Acceptance> accept = List.of(new Acceptance(Oracle.V293, null, Symptom.LOSS, "junk is dropped"));

        assertThat(judged(handled(1, "g"), SETTLED).under(Oracle.V293, accept).verdict())
                .isEqualTo(Verdict.ACCEPTED);
        assertThat(judged(delivered(1, "g"), SETTLED).under(Oracle.V293, accept).verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void aLogLineThatIsMissingAfterACrashProvesNothing() {
        History history = history(
                Oracle.V293, "malformed", true, SENT, delivered(1, "g"), new Exited(1, 1), SETTLED, DEAD_LETTERED);

        assertThat(Checkers.judge(history).cause()).isEqualTo(Cause.LOSS_UNPROVEN);
    }

    @Test
    void aPoisonWhoseEffectWasNeverTriedDidNotLand() {
        assertThat(judge(Oracle.V293, "fail-charge", SENT, handled(1, "g"), SETTLED, DEAD_LETTERED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @ParameterizedTest
    @CsvSource({
        "malformed, A malformed message",
        "two-at-once, Two poison messages",
        "declared-1, A declared poison",
        "fail-charge, A message whose \"charge\" always fails"
    })
    void namesThePoisonAndHowItEnded(String play, String poison) {
        assertRefuted(
                judge(
                        Oracle.V293,
                        play,
                        SENT,
                        new EffectFailed(1, "p", "charge"),
                        redelivered(2),
                        handled(1, "g"),
                        SETTLED,
                        DEAD_LETTERED),
                poison,
                "among 1 good",
                "dead-lettered after 3 attempt(s)");
    }

    @Test
    void aPoisonMayTurnOutHarmless() {
        assertRefuted(judged(charged(1, "p"), handled(1, "g"), SETTLED), "like any other");
    }

    @Test
    void bothOfTwoPoisonsMustTakeHoldToRefute() {
        assertNotLanded(
                judged(sent("q", Role.POISON), handled(1, "g"), SETTLED, DEAD_LETTERED, found("q", Place.DEAD_LETTER)),
                "One poison");
    }

    @Test
    void aLoopIsNotAlsoReportedAsTheStallThatItCauses() {
        Judgement judgement = judged(redelivered(100), PROVEN_STALL, found("g", Place.WAITING));
        assertConfirmed(judgement, Symptom.STALL, "more than 100 times");
        assertThat(judgement.defects()).hasSize(1);
    }

    @Test
    void aMessageThatWasNotSeenIsStuckUnlessItsProcessDied() {
        assertConfirmed(judged(sent("h", Role.GOOD), PROVEN_STALL), Symptom.STALL, "30.0 s with 2 messages unfinished");
        assertInconclusive(judged(new Exited(1, 1), PROVEN_STALL), Cause.NOT_SETTLED);
    }

    @Test
    void oneEarlyRedeliveryMayExplainAWholeStall() {
        List<Event> early = List.of(sent("h", Role.GOOD), new FastForwarded(1, "evicted"));
        assertInconclusive(judged(early, delivered(2, "h"), PROVEN_STALL), Cause.NEEDS_REAL_TIME, "Message h");
        assertConfirmed(judged(early, PROVEN_STALL), Symptom.STALL);
    }

    @Test
    void aDeadLetteredGoodMessageLosesOnlyWhatHadNotApplied() {
        Judgement judgement = judgeWithMail(
                Oracle.V293, "malformed", SENT, handled(1, "g"), SETTLED, DEAD_LETTERED, found("g", Place.DEAD_LETTER));
        assertThat(judgement.defects()).extracting(Defect::effect).containsExactly("mail");
    }

    @Test
    void saysWhetherADroppedPoisonWasLogged() {
        assertConfirmed(judged(handled(1, "g"), SETTLED), Symptom.LOSS, "and not logged");
    }
}
