package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import java.util.List;
import org.junit.jupiter.api.Test;

class ResumeTest {
    private static final Event STOPPED = new BrokerInterrupted(Outage.STOPPED);
    private static final List<Event> BACK = List.of(new BrokerRecovered(10_000), sent("m1", Role.SUBJECT));
    private static final Event STALLED = new Stalled(30_000);

    private static Verdict verdict(Object... steps) {
        return judge(Oracle.RESUME, "restart", steps).verdict();
    }

    @Test
    void confirmsALivingProcessThatConsumesNothing() {
        assertThat(verdict(STOPPED, BACK, STALLED, new TwinFinished(true))).isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void aConsumerThatCameBackLateHasNotStalled() {
        assertThat(verdict(STOPPED, BACK, after(29_000), new Joined(1), after(1_000), STALLED, new TwinFinished(true)))
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsOneThatCameBackAndThenDidNothingForTheWholeTime() {
        Judgement judgement = judge(
                Oracle.RESUME,
                "restart",
                STOPPED,
                BACK,
                after(5_000),
                new Joined(1),
                after(30_000),
                STALLED,
                new TwinFinished(true));

        assertConfirmed(judgement, Symptom.STALL);
        assertThat(judgement.summary()).contains("in the next 35.0 s");
    }

    @Test
    void timeAloneConfirmsNothing() {
        assertThat(verdict(STOPPED, BACK, STALLED, new TwinFinished(false))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void exitingIsFine() {
        assertThat(verdict(STOPPED, new Exited(1, 1), BACK, handled(2, "m1"), SETTLED))
                .isEqualTo(Verdict.REFUTED);
        assertThat(verdict(STOPPED, new Exited(1, 1), BACK, STALLED, new TwinFinished(true)))
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void saysWhichProcessHandledTheLaterMessages() {
        assertRefuted(
                judge(Oracle.RESUME, "restart", STOPPED, BACK, handled(1, "m1"), SETTLED),
                "stopped for 10.0 s",
                "The same process");
    }

    @Test
    void confirmsALaterMessageThatIsAckedAndDropped() {
        assertConfirmed(
                judge(Oracle.RESUME, "restart", STOPPED, BACK, delivered(1, "m1"), acked(1, "m1"), SETTLED),
                Symptom.LOSS);
    }
}
