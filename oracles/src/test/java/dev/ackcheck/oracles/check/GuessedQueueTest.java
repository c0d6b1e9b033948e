package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Setup.QueueGuessed;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GuessedQueueTest {
    private static final List<Object> SENT =
            List.of(sent("p", Role.POISON), sent("g", Role.GOOD), delivered(1, "p"), handled(1, "g"));

    /** Steps that confirm on a queue that is known. */
    private static Judgement onAGuessedQueue(Object... steps) {
        assertThat(judge(Oracle.V293, "malformed", SENT, List.of(steps)).verdict())
                .isEqualTo(Verdict.CONFIRMED);
        return judge(Oracle.V293, "malformed", new QueueGuessed(), SENT, List.of(steps));
    }

    @Test
    void aRejectedMessageMayHaveADeadLetterRoute() {
        Judgement judgement = onAGuessedQueue(new Rejected(1, "p", "orders", false), SETTLED);

        assertThat(judgement.cause()).isEqualTo(Cause.QUEUE_GUESSED);
        assertThat(judgement.summary()).contains("dead-letter route", "consumes.guessed", "dropped");
    }

    @Test
    void aLoopMayHaveADeliveryLimit() {
        Judgement judgement = onAGuessedQueue(Collections.nCopies(100, delivered(1, "p")), found("p", Place.WAITING));

        assertThat(judgement.cause()).isEqualTo(Cause.QUEUE_GUESSED);
        assertThat(judgement.summary()).contains("delivery limit");
    }

    @Test
    void noSettingBringsBackAMessageThatWasAcked() {
        assertThat(onAGuessedQueue(acked(1, "p"), SETTLED).verdict()).isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void aQueueThatOutlivesARestartProvesNothingOfTheRealOne() {
        List<Object> kept = List.of(
                sent("m", Role.SUBJECT),
                new BrokerInterrupted(Outage.STOPPED),
                new BrokerRecovered(1000),
                delivered(2, "m"));

        assertThat(judge(Oracle.DURABILITY, "waiting", kept).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(judge(Oracle.DURABILITY, "waiting", new QueueGuessed(), kept).cause())
                .isEqualTo(Cause.QUEUE_GUESSED);
    }
}
