package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.TIMED_OUT;
import static dev.ackcheck.oracles.check.Histories.answered;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.mailed;
import static dev.ackcheck.oracles.check.Histories.withEffects;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.EffectLackedId;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProducerControlTest {
    private static final List<Event> ASKED = List.of(new Triggered("a", Role.GOOD), answered("a", Reply.SUCCESS));
    private static final List<Event> PUBLISHED = List.of(called("a"), charged(1, "a"));
    private static final List<Event> CONSUMED =
            List.of(delivered(1, "a"), new EffectArrived(1, "a", "mail"), mailed("a"));

    private static ProducerControl control(boolean consumesToo, int expected, Object... steps) {
        return new ProducerControl(withEffects(historyOf(steps), expected, "charge", "mail"), consumesToo);
    }

    private static Judgement failure(Object... steps) {
        return new ProducerControl(historyOf(steps), false).failure().orElseThrow();
    }

    @Test
    void learnsTheCountsAndTheSlowestTrigger() {
        ProducerControl control = control(false, 0, at(100), ASKED, PUBLISHED, PUBLISHED, at(400), mailed("a"));
        assertThat(control.failure()).isEmpty();
        assertThat(control.baseline().expected()).containsExactly(entry("charge", 2), entry("mail", 1));
        assertThat(control.baseline().handling()).hasMillis(300);
    }

    @Test
    void everyTriggerMustSucceed() {
        Event triggered = new Triggered("a", Role.GOOD);
        assertInconclusive(failure(triggered), Cause.TRIGGER_FAILED, "got no answer");
        assertInconclusive(failure(triggered, answered("a", Reply.REFUSAL)), Cause.TRIGGER_FAILED, "got 503");
        assertInconclusive(failure(triggered, TIMED_OUT), Cause.TIMED_OUT);
    }

    @Test
    void namesWhatKeptAnEffectFromCounting() {
        assertInconclusive(failure(ASKED, PUBLISHED, PUBLISHED), Cause.EFFECT_COUNT_OFF, "1 time(s)");
        assertInconclusive(failure(ASKED, new EffectLackedId(1, "charge", "{}")), Cause.EFFECT_WITHOUT_ID);
        assertInconclusive(failure(ASKED, new EffectDeduplicated(1, "a", "charge", "b")), Cause.CONSTANT_KEY);
        assertInconclusive(
                failure(ASKED, new EffectLackedId(1, "mail", "{}"), new EffectDeduplicated(1, "a", "charge", "a")),
                Cause.EFFECT_NOT_MATCHED,
                "Pass ${broker.url}");
        assertInconclusive(
                failure(ASKED, new Published(1, "a", "receipts")), Cause.EFFECT_NOT_MATCHED, "published to receipts");
    }

    @Test
    void aServiceIsToldOfTheCallThatMatchedNothing() {
        History history = history(null, "call-control", false, ASKED, new Called(1, "POST /pay", List.of("a"), false));
        assertInconclusive(
                new ProducerControl(history, false).failure().orElseThrow(),
                Cause.EFFECT_NOT_MATCHED,
                "called POST /pay");
    }

    @Test
    void likeTriggersMustLeaveTheSameState() {
        List<Event> second = List.of(new Triggered("b", Role.GOOD), answered("b", Reply.SUCCESS), charged(1, "b"));
        assertInconclusive(
                failure(ASKED, PUBLISHED, second, new StateSeen("a", "charge", "1"), new StateSeen("b", "charge", "2")),
                Cause.EFFECT_COUNT_OFF,
                "at 1 and at 2");
    }

    @Test
    void anEffectThatOnlyFollowsADeliveryIsTheConsumers() {
        assertThat(control(true, 1, ASKED, PUBLISHED, CONSUMED).baseline().expected())
                .containsOnlyKeys("charge");
        assertThat(control(false, 1, ASKED, PUBLISHED, CONSUMED).baseline().expected())
                .containsOnlyKeys("charge", "mail");
    }

    @Test
    void onlyATargetThatAlsoConsumesMayLeaveAnEffectOut() {
        assertThat(control(true, 1, ASKED, PUBLISHED).failure()).isEmpty();
        assertThat(control(true, 1, ASKED, PUBLISHED).baseline().expected()).containsOnlyKeys("charge");
        assertInconclusive(
                control(false, 1, ASKED, PUBLISHED).failure().orElseThrow(),
                Cause.EFFECT_NOT_MATCHED,
                "\"mail\" never arrived");
    }

    @Test
    void theTriggerMustHaveAnEffectOfItsOwn() {
        assertInconclusive(
                control(true, 1, ASKED, CONSUMED, PUBLISHED).failure().orElseThrow(),
                Cause.EFFECT_NOT_MATCHED,
                "only after a delivery");
        assertInconclusive(
                control(true, 1, ASKED).failure().orElseThrow(), Cause.EFFECT_NOT_MATCHED, "\"charge\" never arrived");
    }
}
