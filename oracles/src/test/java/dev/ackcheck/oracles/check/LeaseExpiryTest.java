package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import org.junit.jupiter.api.Test;

class LeaseExpiryTest {
    private static final Event LEASED = new Leased(1, "lock", 3000);
    private static final List<Object> HELD = List.of(LEASED, sent("m1", Role.SUBJECT), delivered(1, "m1"), held("m1"));
    private static final Event RENEWED = new LeaseRenewed(1, "lock", List.of("m1"));
    private static final List<Object> DONE_TWICE = List.of(handled(2, "m1"), after(1500), charged(1, "m1"), SETTLED);

    private static Judgement slowEffect(Object... steps) {
        return judge(Oracle.V296, "outlast-charge", steps);
    }

    @Test
    void confirmsWhenARivalRepeatsWorkWhoseLeaseRanOut() {
        Judgement judgement = slowEffect(HELD, after(3000), DONE_TWICE);

        assertThat(judgement.verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(judgement.summary()).contains("the lock of 3.0 s");
        assertThat(judgement.effects()).containsEntry("charge", new Tally(1, 0, 1));
    }

    @Test
    void refutesWhenAHeartbeatKeepsTheMessage() {
        assertThat(slowEffect(HELD, after(2000), RENEWED, after(2500), charged(1, "m1"), acked(1, "m1"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void neverConfirmsAConsumerThatWasHeartbeating() {
        assertThat(slowEffect(HELD, after(500), RENEWED, after(500), RENEWED, after(3000), DONE_TWICE)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void neverConfirmsAHeartbeatThatBeganLate() {
        assertThat(slowEffect(
                                HELD,
                                after(3000),
                                handled(2, "m1"),
                                RENEWED,
                                after(1000),
                                RENEWED,
                                charged(1, "m1"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void neverConfirmsAfterTheMachineStoodStill() {
        assertThat(slowEffect(HELD, after(3000), new MachineStalled(2500), DONE_TWICE)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void neverConfirmsAHeartbeatThatCameBackAfterAGap() {
        assertThat(slowEffect(
                                HELD,
                                after(1000),
                                RENEWED,
                                after(3000),
                                handled(2, "m1"),
                                after(500),
                                RENEWED,
                                charged(1, "m1"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsALeaseThatIsRenewedOnlyOnce() {
        assertThat(slowEffect(HELD, after(1000), RENEWED, after(3000), DONE_TWICE)
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void confirmsALeaseThatRanOutInTheBufferBeforeItsHeartbeatBegan() {
        List<Object> buffered = List.of(
                LEASED,
                sent("m1", Role.SUBJECT),
                delivered(1, "m1"),
                after(3500),
                new EffectArrived(1, "m1", "charge"),
                held("m1"));

        assertThat(judge(Oracle.V296, "slow-backlog", buffered, after(300), RENEWED, after(300), RENEWED, DONE_TWICE)
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void confirmsAHeartbeatThatIsSlowerThanTheLease() {
        assertThat(slowEffect(HELD, after(3000), handled(2, "m1"), after(1000), RENEWED, charged(1, "m1"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void aRenewalOfAnotherMessageOrAnotherLeaseIsNoExcuse() {
        List<Event> others =
                List.of(new LeaseRenewed(1, "lock", List.of("m0")), new LeaseRenewed(1, "session", List.of()));

        assertThat(slowEffect(HELD, after(1000), others, after(2000), DONE_TWICE)
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
    }

    @Test
    void doesNotBlameTheLeaseForAnEarlyRedelivery() {
        assertThat(slowEffect(HELD, after(100), DONE_TWICE).cause()).isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    @Test
    void refutesAHandlerThatHangsUpInTime() {
        assertThat(slowEffect(HELD, after(2000), new EffectDiscarded(1, "m1", "charge"), handled(2, "m1"), SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void aSlowMessageThatWasQuickProvesNothing() {
        assertThat(judge(
                                Oracle.V296,
                                "slow-message",
                                LEASED,
                                sent("m1", Role.SUBJECT),
                                handled(1, "m1"),
                                after(5000),
                                found("m1", Place.HANDED_OFF),
                                SETTLED)
                        .cause())
                .isEqualTo(Cause.FAULT_DID_NOT_LAND);
    }

    private static Judgement slowMessage(Object... steps) {
        return judge(
                Oracle.V296,
                "slow-message",
                LEASED,
                sent("m1", Role.SUBJECT),
                at(5000),
                delivered(1, "m1"),
                List.of(steps),
                SETTLED);
    }

    @Test
    void aSlowMessageLandsIfItTakesAWholeLeaseOrIsGivenUp() {
        assertRefuted(slowMessage(at(8000), charged(1, "m1")), "declared slow message");
        assertNotLanded(slowMessage(at(7999), charged(1, "m1")));
        assertRefuted(slowMessage(new Rejected(1, "m1", "orders", false), found("m1", Place.DEAD_LETTER)));
    }

    @Test
    void confirmsAHandlerThatHangsUpAndDropsTheWork() {
        List<Event> dropped = List.of(new EffectDiscarded(1, "m1", "charge"), acked(1, "m1"));
        assertConfirmed(slowEffect(HELD, dropped, SETTLED), Symptom.LOSS, "its caller hung up");
        assertInconclusive(slowEffect(HELD, dropped), Cause.NOT_SETTLED);
    }
}
