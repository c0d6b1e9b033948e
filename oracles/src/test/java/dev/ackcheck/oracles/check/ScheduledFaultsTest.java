package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.PROVEN_STALL;
import static dev.ackcheck.oracles.check.Histories.RESTARTED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Planned;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Struck;
import dev.ackcheck.oracles.history.Event.Unreached;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ScheduledFaultsTest {
    private static final Fault LOST_ACK = Fault.at(Fault.Kind.LOST_ACK, Fault.Step.ACK);
    private static final Fault CRASH = new Fault(Fault.Kind.KILL_BEFORE, Fault.Step.EFFECT, "charge", 1);
    private static final List<Event> ACK_LOST = List.of(
            delivered(1, "k"), charged(1, "k"), new AckWithheld(1, "k"), KILLED, new Struck(LOST_ACK), RESTARTED);
    private static final List<Event> SKIPPED = List.of(delivered(2, "k"), acked(2, "k"));
    private static final List<Event> CRASHED =
            List.of(delivered(1, "k"), held("k"), KILLED, new Struck(CRASH), RESTARTED);

    private static Judgement play(Symptom only, List<Fault> faults, Object... steps) {
        return judge(
                Oracle.V292,
                "schedule",
                new Planned("k", new Schedule(faults, 0, 0, only)),
                sent("k", Role.SUBJECT),
                List.of(steps));
    }

    @Test
    void confirmsARepeatAndTellsItsCause() {
        Judgement judgement = play(null, List.of(LOST_ACK), ACK_LOST, handled(2, "k"), SETTLED);

        assertThat(judgement.verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(judgement.summary())
                .startsWith("The target crashed while its ack was on the way")
                .contains("2 times instead of 1");
    }

    @Test
    void mentionsASymptomThatWasNotSoughtAndDoesNotConfirmIt() {
        Judgement judgement = play(Symptom.LOSS, List.of(LOST_ACK), ACK_LOST, handled(2, "k"), SETTLED);

        assertThat(judgement.verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(judgement.summary()).contains("though an effect applied twice");
    }

    @Test
    void countsAnIncidentAgainstItsOwnFaultFreeRun() {
        assertThat(play(null, List.of(LOST_ACK), new Due("k", "charge", 2), ACK_LOST, handled(2, "k"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(play(null, List.of(LOST_ACK), new Due("k", "charge", 2), ACK_LOST, SKIPPED, SETTLED)
                        .defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
    }

    @ParameterizedTest
    @MethodSource("everyFault")
    void takesNoScriptsWordThatAFaultLanded(Fault fault) {
        Judgement judgement = play(null, List.of(fault), handled(1, "k"), new Struck(fault), handled(1, "k"), SETTLED);

        assertThat(judgement.cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    static Stream<Fault> everyFault() {
        return Stream.of(Fault.Kind.values())
                .map(kind -> kind == Fault.Kind.LOST_ACK ? LOST_ACK : new Fault(kind, Fault.Step.EFFECT, "charge", 1));
    }

    @Test
    void refutesAPairOnlyIfItsSecondStepProvablyNeverCame() {
        assertThat(play(null, List.of(LOST_ACK, CRASH), ACK_LOST, SKIPPED, new Unreached(CRASH), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
        assertThat(play(null, List.of(LOST_ACK, CRASH), ACK_LOST, SKIPPED, SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void refutesNothingBeforeItHasSettled() {
        assertThat(play(null, List.of(LOST_ACK), ACK_LOST, SKIPPED).cause()).isEqualTo(Cause.NOT_SETTLED);
    }

    @Test
    void aRecordingThatIsRedeliveredWithNoFaultTeachesNothing() {
        History twice = history(
                null,
                "recording",
                false,
                sent("k", Role.SUBJECT),
                delivered(1, "k"),
                charged(1, "k"),
                handled(1, "k"),
                SETTLED);

        assertThat(new Recording(twice, List.of()).failure(null).orElseThrow().summary())
                .contains("delivered 2 time(s)", "\"charge\" 2 time(s)");
    }

    @Test
    void mentionsALossThatWasNotSought() {
        assertRefuted(
                play(Symptom.DUPLICATE, List.of(CRASH), CRASHED, SKIPPED, SETTLED),
                "had applied. No effect applied twice, though work was lost");
    }

    @Test
    void confirmsAMessageThatACrashStrands() {
        assertConfirmed(
                play(null, List.of(CRASH), CRASHED, PROVEN_STALL, found("k", Place.WAITING)),
                Symptom.STALL,
                "did not ask for message k in 30.0 s");
    }

    @Test
    void countsTheNeighboursInTheBatch() {
        Event plan = new Planned("k", new Schedule(List.of(CRASH), 1, 2, null));
        assertRefuted(
                judge(Oracle.V291, "schedule", plan, sent("k", Role.SUBJECT), CRASHED, handled(2, "k"), SETTLED),
                "With 3 other message(s)");
    }
}
