package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Terminated;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShutdownTest {
    private static final List<Event> DELIVERED = List.of(sent("m1", Role.SUBJECT), delivered(1, "m1"));
    private static final List<Event> APPLIED = List.of(charged(1, "m1"), new AnswerHeld(1, "m1", "charge"));
    private static final Event SIGTERM = new Terminated(1);
    private static final List<Event> REPLACED = List.of(new Exited(1, 0), RESTARTED);

    @Test
    void confirmsUnfinishedWorkThatWasAcked() {
        assertThat(judge(
                                Oracle.SHUTDOWN,
                                "hold-charge",
                                DELIVERED,
                                held("m1"),
                                SIGTERM,
                                acked(1, "m1"),
                                REPLACED,
                                SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
    }

    @Test
    void doesNotCountWhatTheKillAfterTheGracePeriodRepeats() {
        List<Event> neighbour = List.of(sent("m0", Role.GOOD), delivered(1, "m0"), charged(1, "m0"));

        assertThat(judge(
                                Oracle.SHUTDOWN,
                                "hold-charge",
                                neighbour,
                                DELIVERED,
                                held("m1"),
                                SIGTERM,
                                KILLED,
                                RESTARTED,
                                handled(2, "m0"),
                                handled(2, "m1"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void confirmsFinishedWorkThatAppliesAgain() {
        assertThat(judge(
                                Oracle.SHUTDOWN,
                                "after-effects",
                                DELIVERED,
                                APPLIED,
                                SIGTERM,
                                REPLACED,
                                handled(2, "m1"),
                                SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.DUPLICATE);
    }

    @Test
    void refutesOnlyIfTheSignalCameWithWorkInHand() {
        assertThat(judge(
                                Oracle.SHUTDOWN,
                                "after-effects",
                                DELIVERED,
                                APPLIED,
                                SIGTERM,
                                acked(1, "m1"),
                                REPLACED,
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(judge(
                                Oracle.SHUTDOWN,
                                "after-effects",
                                DELIVERED,
                                charged(1, "m1"),
                                acked(1, "m1"),
                                SIGTERM,
                                REPLACED,
                                SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    private static Judgement signalled(Object... steps) {
        return judge(Oracle.SHUTDOWN, "hold-charge", DELIVERED, held("m1"), SIGTERM, List.of(steps));
    }

    @Test
    void tellsHowTheTargetEnded() {
        List<Object> redone = List.of(RESTARTED, handled(2, "m1"), SETTLED);
        assertRefuted(
                signalled(KILLED, redone), "while a call was held, and the target was killed", "No work was lost");
        assertRefuted(signalled(new Exited(1, 143), redone), "may not have passed the signal on");
        assertRefuted(signalled(new Exited(1, 0), redone), "and the target exited.");
        assertInconclusive(signalled(REPLACED), Cause.NOT_SETTLED);
    }
}
