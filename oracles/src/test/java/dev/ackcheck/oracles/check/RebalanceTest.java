package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.KILLED;
import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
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
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import java.util.List;
import org.junit.jupiter.api.Test;

class RebalanceTest {
    private static final List<Event> CHANGE =
            List.of(sent("m", Role.SUBJECT), delivered(1, "m"), held("m"), new GroupChanged(3, 3));
    private static final List<Event> JOINED = List.of(new Subscribed(3, "orders", 0, false, 0), new Released());

    private static Judgement join(Object... steps) {
        return judge(Oracle.V295, "join", CHANGE, List.of(steps), SETTLED);
    }

    @Test
    void confirmsWorkThatTheNewOwnerRepeats() {
        assertThat(join(JOINED, charged(1, "m"), handled(3, "m")).verdict()).isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void refutesOnlyIfTheNewcomerCameWhileTheCallWasHeld() {
        assertThat(join(JOINED, charged(1, "m")).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(join(new Released(), JOINED, charged(1, "m")).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void doesNotBlameTheGroupForACallThatTimedOut() {
        assertThat(join(JOINED, new EffectDiscarded(1, "m", "charge"), charged(1, "m"), handled(3, "m"))
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void anOffsetPastHeldWorkConfirmsOnlyIfTheKillLosesIt() {
        assertThat(join(JOINED, acked(1, "m"), KILLED).defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
        assertThat(join(JOINED, acked(1, "m"), KILLED, charged(4, "m")).verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    private static Judgement leave(Object... steps) {
        return judge(
                Oracle.V295,
                "leave",
                sent("m", Role.SUBJECT),
                delivered(1, "m"),
                held("m"),
                new GroupChanged(1, 3),
                List.of(steps),
                SETTLED);
    }

    private static Judgement joinOn(int lanes, Object... steps) {
        return judge(
                Oracle.V295,
                "join",
                CHANGE.subList(0, 3),
                new GroupChanged(3, lanes),
                new Leased(3, "session", 6000),
                new Released(),
                List.of(steps),
                charged(1, "m"),
                SETTLED);
    }

    @Test
    void theInstanceMustReallyLeave() {
        assertRefuted(
                leave(new Exited(1, 0), handled(2, "m")),
                "while its call was held, and the other went on",
                "Every effect applied once");
        assertRefuted(leave(KILLED, handled(2, "m")), "SIGKILL after limits.grace");
        assertNotLanded(leave(new Exited(2, 1), charged(1, "m")), "never left");
    }

    @Test
    void onlyTheLeaverMayHangUpWithoutExcusingARepeat() {
        List<Object> twice = List.of(charged(1, "m"), new Exited(1, 0), handled(2, "m"));
        assertConfirmed(leave(new EffectDiscarded(1, "n", "charge"), twice), Symptom.DUPLICATE);
        assertNotLanded(leave(new EffectDiscarded(2, "n", "charge"), twice), "a call had timed out");
    }

    @Test
    void aPartitionMustMoveWhereThereIsOneToSpare() {
        assertRefuted(joinOn(0), "had calls held");
        assertVerdict(joinOn(1), Verdict.NOT_APPLICABLE);
        assertNotLanded(joinOn(3, new Subscribed(1, "orders", 0, false, 0)), "No partition moved");
    }

    @Test
    void aStandstillOfAQuarterOfTheLeaseExcusesARepeat() {
        assertConfirmed(joinOn(0, new MachineStalled(1499), handled(3, "m")), Symptom.DUPLICATE);
        assertNotLanded(joinOn(0, new MachineStalled(1500), handled(3, "m")), "stood still");
    }

    @Test
    void aRepeatWithinOneDeliveryIsNotTheGroupsDoing() {
        assertNotLanded(joinOn(0, sent("n", Role.GOOD), handled(3, "n"), charged(3, "n")), "came only once");
    }

    @Test
    void whatTheKillRepeatsIsLeftAlone() {
        assertRefuted(
                join(JOINED, charged(1, "m"), KILLED, handled(4, "m")), "the group was killed", "done all the same");
    }

    @Test
    void aJoinInFlowNeedsWorkToFlowMeanwhile() {
        List<Event> change = List.of(sent("m", Role.SUBJECT), new GroupChanged(3, 3));
        assertRefuted(
                judge(Oracle.V295, "join-in-flow", change, handled(1, "m"), JOINED, SETTLED), "messages kept coming");
        assertNotLanded(judge(Oracle.V295, "join-in-flow", change, JOINED, handled(1, "m"), SETTLED));
        assertInconclusive(judge(Oracle.V295, "join-in-flow", change, handled(1, "m"), JOINED), Cause.NOT_SETTLED);
    }

    @Test
    void eachJoinInFlowMustMoveAPartitionWhileWorkFlows() {
        List<Object> first = List.of(
                sent("m", Role.SUBJECT),
                new GroupChanged(2, 3),
                handled(1, "m"),
                new Subscribed(2, "orders", 2, false, 0),
                new GroupChanged(3, 3),
                new Leased(3, "session", 6000));
        List<Object> more = List.of(sent("n", Role.SUBJECT), handled(1, "n"));
        assertRefuted(judge(Oracle.V295, "join-in-flow", first, more, JOINED, SETTLED), "messages kept coming");
        assertNotLanded(judge(Oracle.V295, "join-in-flow", first, more, new Released(), SETTLED), "No partition moved");
        assertNotLanded(judge(Oracle.V295, "join-in-flow", first, JOINED, SETTLED), "No instance had work in hand");
    }

    @Test
    void confirmsALeaverWhoseFinishedWorkIsRepeated() {
        List<Event> finished = List.of(sent("m", Role.SUBJECT), delivered(1, "m"), charged(1, "m"));
        List<Object> left = List.of(new GroupChanged(1, 3), new Exited(1, 0), handled(2, "m"), SETTLED);
        assertConfirmed(
                judge(Oracle.V295, "leave-after-effects", finished, new AnswerHeld(1, "m", "charge"), left),
                Symptom.DUPLICATE,
                "last call had applied");
        assertNotLanded(judge(Oracle.V295, "leave-after-effects", finished, left));
    }
}
