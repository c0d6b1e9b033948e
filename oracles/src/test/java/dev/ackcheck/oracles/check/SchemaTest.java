package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.PROVEN_STALL;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import java.util.List;
import org.junit.jupiter.api.Test;

class SchemaTest {
    private static Verdict verdict(Object... steps) {
        return judge(Oracle.SCHEMA, "unknown-field", sent("m", Role.POISON), delivered(1, "m"), List.of(steps))
                .verdict();
    }

    @Test
    void confirmsADeadLetterADropAndALoop() {
        assertThat(verdict(SETTLED, found("m", Place.DEAD_LETTER))).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(acked(1, "m"), SETTLED)).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(delivered(1, "m"), delivered(1, "m"), found("m", Place.WAITING)))
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void aStallNeedsATwinThatDrains() {
        List<Event> stalled = List.of(new Stalled(30_000), found("m", Place.WAITING));

        assertThat(verdict(stalled, new TwinFinished(true))).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(stalled, new TwinFinished(false))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void refutesAMessageThatIsHandled() {
        assertThat(verdict(charged(1, "m"))).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aMessageThatIsNeitherDeliveredNorFinishedProvesNothing() {
        Event sent = sent("m", Role.POISON);
        assertNotLanded(judge(Oracle.SCHEMA, "unknown-field", sent, PROVEN_STALL), "never delivered");
        assertInconclusive(judge(Oracle.SCHEMA, "unknown-field", sent, delivered(1, "m")), Cause.NOT_SETTLED);
    }
}
