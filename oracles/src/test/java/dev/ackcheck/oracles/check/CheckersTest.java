package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static dev.ackcheck.oracles.check.Judgements.assertVerdict;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Acceptance;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CheckersTest {
    private static final List<Object> LOST =
            List.of(sent("k", Role.SUBJECT), delivered(1, "k"), held("k"), acked(1, "k"), KILLED, RESTARTED, SETTLED);

    @Test
    void aPlayThatWasWithdrawnOrBlockedIsNotJudged() {
        assertVerdict(
                judge(Oracle.V291, "hold-charge", LOST, new Withdrawn("no call")), Verdict.NOT_APPLICABLE, "no call");
        assertVerdict(judge(Oracle.V291, "hold-charge", LOST, new Blocked("no id")), Verdict.BLOCKED, "no id");
    }

    @ParameterizedTest
    @EnumSource
    void aHistoryWithNoFaultProvesNothing(Oracle oracle) {
        String play = "lost-ack";
        List<Object> ordinary = List.of(sent("k", Role.SUBJECT), handled(1, "k"));
        assertNotLanded(judge(oracle, play, ordinary, SETTLED));
        assertInconclusive(judge(oracle, play, ordinary, TIMED_OUT), Cause.TIMED_OUT, "late");
    }

    @Test
    void aLossIsABlockerForACriticalTarget() {
        History history = history(Oracle.V291, "hold-charge", false, LOST);
        Terms critical =
                new Terms("orders", Oracle.V291, history.play(), history.terms().effects(), 5, true, Pace.QUICK, 0);
        assertThat(Checkers.judge(new History(critical, history.entries())).defects())
                .extracting(Defect::severity)
                .containsExactly(Severity.BLOCKER);
    }

    @Test
    void theEvidenceIsTheVictimsStepsAndTheFaults() {
        Event hungUp = new HungUp("k", "charge");
        Judgement judgement = judge(
                Oracle.V291,
                "hold-charge",
                sent("j", Role.GOOD),
                handled(1, "j"),
                new HungUp("j", "charge"),
                LOST,
                called("k"),
                hungUp);
        assertThat(judgement.evidence())
                .<Event>extracting(Entry::event)
                .containsExactly(sent("k", Role.SUBJECT), delivered(1, "k"), held("k"), acked(1, "k"), KILLED, hungUp);
    }

    @Test
    void onlyAConfirmationCanBeAccepted() {
        List<Acceptance> anyLoss = List.of(new Acceptance(Oracle.V291, null, Symptom.LOSS, "Metrics only."));
        assertVerdict(
                judge(Oracle.V291, "hold-charge", LOST).under(Oracle.V291, anyLoss),
                Verdict.ACCEPTED,
                "Accepted: Metrics only.");
        assertRefuted(judge(Oracle.V291, "hold-charge", LOST, charged(2, "k")).under(Oracle.V291, anyLoss));
    }
}
