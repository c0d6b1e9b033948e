package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Histories.withEffects;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ControlTest {
    private static Control control(Object... steps) {
        return new Control(history(null, "control", false, sent("a", Role.GOOD), List.of(steps)), "orders");
    }

    @Test
    void learnsTheTimesAndTheOrderOfAckAndEffect() {
        Control control = control(delivered(1, "a"), acked(1, "a"), charged(1, "a"), SETTLED);

        assertThat(control.failure()).isEmpty();
        assertThat(control.baseline().ackLatency()).isEqualTo(Duration.ofMillis(10));
        assertThat(control.baseline().handling()).isEqualTo(Duration.ofMillis(20));
        assertThat(control.baseline().acksFirst()).isTrue();
    }

    @Test
    void failsWhenAnEffectRepeatsWithNoFault() {
        assertThat(control(handled(1, "a"), charged(1, "a"), SETTLED).failure())
                .map(Judgement::cause)
                .contains(Cause.EFFECT_COUNT_OFF);
    }

    @Test
    void failsWhenTheMessageNeverArrivesOrTheRunDoesNotSettle() {
        assertThat(control().failure()).map(Judgement::cause).contains(Cause.NEVER_DELIVERED);
        assertThat(control(handled(1, "a")).failure()).map(Judgement::cause).contains(Cause.NOT_SETTLED);
    }

    private static void assertFails(Control control, Cause cause, String... phrases) {
        assertInconclusive(control.failure().orElseThrow(), cause, phrases);
    }

    private static Control expecting(int times, Object... steps) {
        return new Control(
                withEffects(historyOf(sent("a", Role.GOOD), List.of(steps), SETTLED), times, "charge"), "orders");
    }

    @Test
    void namesACrashOrAMissingAck() {
        assertFails(control(delivered(1, "a"), new Exited(1, 3)), Cause.TARGET_CRASHED, "code 3");
        assertFails(control(delivered(1, "a"), charged(1, "a"), new Exited(1, 0)), Cause.NEVER_ACKED, "message a");
        assertFails(control(TIMED_OUT), Cause.TIMED_OUT);
    }

    @Test
    void namesWhatKeptAnEffectFromCounting() {
        Event delivered = delivered(1, "a");
        assertFails(
                control(delivered, new EffectLackedId(1, "charge", "POST /pay")), Cause.EFFECT_WITHOUT_ID, "POST /pay");
        assertFails(control(delivered, new EffectDeduplicated(1, "a", "charge", "b")), Cause.CONSTANT_KEY);
        assertFails(expecting(2, handled(1, "a")), Cause.EFFECT_COUNT_OFF, "1 times, not 2");
        assertFails(
                control(delivered, new EffectLackedId(1, "mail", ""), new EffectDeduplicated(1, "a", "charge", "a")),
                Cause.EFFECT_NOT_MATCHED);
    }

    @Test
    void hintsAtWhyAnEffectNeverFollowed() {
        Map<Event, String> hints = Map.of(
                new Called(1, "POST /pay", List.of("a"), false),
                "called POST /pay and got 404",
                new Called(1, "GET /user", List.of("a"), true),
                "Pass ${http.url}",
                new Rejected(1, "a", "orders", false),
                "rejected it",
                found("a", Place.DEAD_LETTER),
                "rejected it",
                new Published(1, "a", "receipts"),
                "published it to receipts");
        hints.forEach((clue, hint) -> assertFails(control(delivered(1, "a"), clue), Cause.EFFECT_NOT_MATCHED, hint));
    }

    @Test
    void quotesTheLineThatALogEffectDidNotMatch() {
        History history =
                history(null, "control", true, sent("a", Role.GOOD), delivered(1, "a"), new Logged(1, "a", "paid a"));
        assertFails(new Control(history, "orders"), Cause.EFFECT_NOT_MATCHED, "its line \"paid a\"");
    }

    @Test
    void namesTheEffectThatIsMissingAndNotOneThatCame() {
        History history = historyOf(sent("a", Role.GOOD), handled(1, "a"));
        assertFails(
                new Control(withEffects(history, 1, "charge", "mail"), "orders"),
                Cause.EFFECT_NOT_MATCHED,
                "\"mail\" never");
    }

    @Test
    void judgesOneGroupOfTheSource() {
        List<Event> billed =
                List.of(delivered(1, "a"), charged(1, "a"), new Acked(1, "a", "orders", "billing"), SETTLED);
        Control oneGroup = control(billed, new Acked(1, "a", "receipts", "mailing"));
        assertThat(oneGroup.failure()).isEmpty();
        assertThat(oneGroup.baseline().group()).isEqualTo("billing");
        assertFails(
                control(billed, delivered(1, "a"), new Acked(1, "a", "orders", "audit")),
                Cause.SEVERAL_GROUPS,
                "[billing, audit]");
    }

    @Test
    void learnsHowOftenAnEffectApplies() {
        Control control = expecting(0, handled(1, "a"), charged(1, "a"));
        assertThat(control.failure()).isEmpty();
        assertThat(control.baseline().expected()).containsEntry("charge", 2);
    }

    @Test
    void aGoodMessageMustSimplyBeHandled() {
        assertFails(expecting(1, handled(1, "a"), handled(1, "a")), Cause.CONTROL_NOT_CLEAN, "delivered again");
        assertFails(
                expecting(1, delivered(1, "a"), charged(1, "a"), new Rejected(1, "a", "orders", true)),
                Cause.CONTROL_NOT_CLEAN,
                "rejected");
        assertFails(
                expecting(1, handled(1, "a"), new Found("a", Place.DEAD_LETTER, "dlq")),
                Cause.CONTROL_NOT_CLEAN,
                "dead-lettered");
    }

    @Test
    void aRepeatWithNoRedeliveryIsAWrongCount() {
        assertFails(
                expecting(1, handled(1, "a"), new Delivered(1, "a", 1, "receipts", false), charged(1, "a")),
                Cause.EFFECT_COUNT_OFF,
                "2 times");
    }

    @Test
    void likeMessagesMustLeaveTheSameState() {
        List<Object> both =
                List.of(handled(1, "a"), sent("b", Role.GOOD), handled(1, "b"), new StateSeen("a", "charge", "1"));
        assertThat(expecting(1, both, new StateSeen("b", "charge", "1")).failure())
                .isEmpty();
        assertFails(expecting(1, both, new StateSeen("b", "charge", "2")), Cause.EFFECT_COUNT_OFF, "at 1 and at 2");
    }

    @Test
    void anEffectIsNamelessIfItNeverBoreAnId() {
        Event nameless = new EffectLackedId(1, "charge", "paid");
        assertThat(control(delivered(1, "a"), nameless).nameless()).containsExactly("charge");
        assertThat(control(handled(1, "a"), nameless).nameless()).isEmpty();
    }

    @Test
    void learnsTheModesOfTheSourceAlone() {
        Baseline source = control(new Subscribed(1, "orders", 0, true, 0), new Delivered(1, "a", 1, "orders", true))
                .baseline();
        Baseline other = control(new Subscribed(1, "replies", 0, true, 0), new Delivered(1, "a", 1, "replies", true))
                .baseline();
        assertThat(List.of(source.autoAck(), source.exclusive())).containsOnly(true);
        assertThat(List.of(other.autoAck(), other.exclusive(), other.acksFirst()))
                .containsOnly(false);
    }

    @Test
    void learnsTheClientAndWhereGoodMessagesGo() {
        Baseline learnt = control(
                        new Connected(1, "pika"),
                        new Published(1, "a", "receipts"),
                        new Called(1, "POST /audit", List.of("a"), true),
                        found("a", Place.HANDED_OFF))
                .baseline();
        assertThat(learnt.client()).isEqualTo("pika");
        assertThat(learnt.outlets()).containsExactlyInAnyOrder("receipts", "POST /audit", "somewhere");
    }

    @Test
    void thePaceIsTheShortestTimeBetweenTwoMessagesFinishing() {
        assertThat(control(at(100), charged(1, "a"), at(400), charged(1, "b"), at(470), charged(1, "c"))
                        .baseline()
                        .pace())
                .hasMillis(70);
    }

    @Test
    void aPublishThatLeftBeforeTheAckCameFirst() {
        assertThat(control(delivered(1, "a"), called("a"), acked(1, "a"), charged(1, "a"))
                        .baseline()
                        .acksFirst())
                .isFalse();
        assertThat(control(delivered(1, "a"), acked(1, "a")).baseline().acksFirst())
                .isFalse();
    }

    @Test
    void anEffectFollowsTheAckOnlyByAClearGap() {
        assertThat(control(at(100), acked(1, "a"), at(150), charged(1, "a"))
                        .baseline()
                        .afterAck())
                .containsExactly("charge");
        assertThat(control(at(100), acked(1, "a"), at(149), charged(1, "a"))
                        .baseline()
                        .afterAck())
                .isEmpty();
    }
}
