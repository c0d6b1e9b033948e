package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Bounds;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage.CountCapped;
import dev.ackcheck.oracles.history.Storage.Rewritten;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandInsTest {
    private static final List<Event> REDELIVERED = List.of(
            sent("k", Role.SUBJECT),
            delivered(1, "k"),
            charged(1, "k"),
            new AckWithheld(1, "k"),
            KILLED,
            RESTARTED,
            delivered(2, "k"));
    private static final Event CAPPED = new CountCapped("charge", "orders.id is unique");

    private static Event lookUp(boolean remembers) {
        return new Called(2, "GET /charges", List.of("k"), true, remembers);
    }

    private static Judgement judged(Object... steps) {
        return judge(Oracle.V292, "lost-ack", steps);
    }

    @Test
    void aRepeatAfterALookUpCountsOnlyAgainstAStubThatRemembers() {
        assertInconclusive(
                judged(REDELIVERED, lookUp(false), charged(2, "k"), SETTLED), Cause.DUPLICATE_UNPROVEN, "after.charge");
        assertConfirmed(judged(REDELIVERED, lookUp(true), charged(2, "k"), SETTLED), Symptom.DUPLICATE);
    }

    @Test
    void aCallThatNamesNoMessageCountsOnlyIfItIsNew() {
        Event list = new Called(2, "GET /customers/*", List.of(), true);
        assertInconclusive(judged(REDELIVERED, list, charged(2, "k"), SETTLED), Cause.DUPLICATE_UNPROVEN);
        assertConfirmed(judged(list, REDELIVERED, list, charged(2, "k"), SETTLED), Symptom.DUPLICATE);
    }

    @Test
    void aLossAfterALookUpCountsOnlyAgainstAStubThatRemembers() {
        List<Event> again =
                List.of(sent("k", Role.SUBJECT), delivered(1, "k"), held("k"), KILLED, RESTARTED, delivered(2, "k"));
        assertInconclusive(
                judge(Oracle.V291, "hold-charge", again, lookUp(false), acked(2, "k"), SETTLED), Cause.LOSS_UNPROVEN);
        assertConfirmed(judge(Oracle.V291, "hold-charge", again, lookUp(true), acked(2, "k"), SETTLED), Symptom.LOSS);
    }

    @Test
    void aCountThatCannotPassOneDoesNotRefuteARowThatWasWrittenAgain() {
        assertInconclusive(
                judged(CAPPED, REDELIVERED, new Rewritten("k", "charge"), SETTLED),
                Cause.DUPLICATE_UNPROVEN,
                "orders.id is unique");
    }

    @Test
    void otherwiseItRefutesAndSaysWhatItCannotSee() {
        History history = history(Oracle.V292, "lost-ack", false, CAPPED, REDELIVERED, SETTLED);
        assertRefuted(Checkers.judge(history));
        assertThat(Bounds.of(history).sentence()).contains("orders.id is unique");
    }
}
