package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.acked;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.found;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Cue.Versions;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.StateSeen;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OrderTest {
    private static final List<String> VERSIONS = List.of("v1", "v2", "v3", "v4");
    private static final List<Object> SENT = List.of(
            VERSIONS.stream()
                    .map(version -> List.of(sent(version, Role.SUBJECT), delivered(1, version)))
                    .toList(),
            new EffectFailed(1, "v3", "charge"));

    private static List<Object> calls(String... versions) {
        return Stream.of(versions)
                .<Object>map(version -> List.of(new EffectArrived(1, version, "charge"), charged(1, version)))
                .toList();
    }

    private static Judgement steps(Object... steps) {
        return judge(Oracle.V294, "fail-charge", new Versions(VERSIONS, List.of("charge"), null), SENT, List.of(steps));
    }

    private static Judgement states(Object end, String... values) {
        return judge(
                Oracle.V294,
                "fail-charge",
                new Versions(VERSIONS, List.of(), "r1"),
                SENT,
                VERSIONS.stream().map(version -> new Due(version, "charge", 0)).toList(),
                Stream.of("", "1", "2", "3", "4")
                        .map(value -> new StateSeen("r1", "charge", value))
                        .toList(),
                Stream.of(values)
                        .map(value -> new StateSeen("v1", "charge", value))
                        .toList(),
                end);
    }

    @Test
    void confirmsARetryThatAppliesAfterALaterVersion() {
        assertThat(steps(calls("v1", "v2", "v4", "v3"), SETTLED).summary())
                .contains("version 3 after it had for version 4");
    }

    @Test
    void refutesARetryInPlaceAndAGuardThatSkipsTheStaleVersion() {
        assertThat(steps(calls("v1", "v2", "v3", "v4"), SETTLED).verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(steps(calls("v1", "v2", "v4"), SETTLED).verdict()).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void takesNoOrderFromWithinOneCall() {
        assertThat(steps(
                                calls("v1", "v2"),
                                new EffectArrived(1, "v4", "charge"),
                                new EffectArrived(1, "v3", "charge"),
                                charged(1, "v4"),
                                charged(1, "v3"),
                                SETTLED)
                        .verdict())
                .isEqualTo(Verdict.REFUTED);
    }

    @Test
    void confirmsALostLastVersionOnlyOnceSettled() {
        assertThat(steps(calls("v1", "v2"), SETTLED).defects())
                .extracting(Defect::symptom)
                .containsExactly(Symptom.LOSS);
        assertThat(steps(calls("v1", "v2")).verdict()).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void comparesAStateWithThatOfAKeyWithNoFault() {
        assertThat(states(SETTLED, "", "1", "2", "4").verdict()).isEqualTo(Verdict.REFUTED);
        assertThat(states(SETTLED, "", "1", "2", "4", "3", "4").summary()).contains("went back from 4 to 3");
        assertThat(states(SETTLED, "", "1", "2").verdict()).isEqualTo(Verdict.CONFIRMED);
        assertThat(states(List.of(SETTLED, found("v4", Place.DEAD_LETTER)), "", "1", "2")
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void callsThatCameInOrderAreNotBlamedForApplyingOutOfIt() {
        List<Event> inOrder = List.of(called("v3"), acked(1, "v2"), called("v4"));
        assertRefuted(
                steps(calls("v1", "v2"), inOrder, charged(1, "v4"), charged(1, "v3"), SETTLED), "Versions 1 to 4");
        assertConfirmed(
                steps(calls("v1", "v2"), called("v3"), held("v3"), calls("v4"), charged(1, "v3"), SETTLED),
                Symptom.DISORDER);
    }

    @Test
    void aVersionThatAppliesTwiceInARowIsInOrder() {
        assertRefuted(steps(calls("v1", "v2", "v2", "v3", "v4"), SETTLED));
    }

    @Test
    void aDeadLetteredLastVersionLeavesTheEndOpen() {
        assertInconclusive(
                steps(calls("v1", "v2", "v3"), SETTLED, found("v4", Place.DEAD_LETTER)),
                Cause.EFFECT_NOT_MATCHED,
                "last version was dead-lettered");
    }

    @Test
    void aStateThatNoVersionChangesShowsNoOrder() {
        List<?> same = Stream.of("r1", "v1")
                .map(key -> List.of(new StateSeen(key, "charge", ""), new StateSeen(key, "charge", "paid")))
                .toList();
        assertInconclusive(
                judge(
                        Oracle.V294,
                        "fail-charge",
                        new Versions(VERSIONS, List.of(), "r1"),
                        SENT,
                        calls("v1", "v2", "v3", "v4"),
                        same,
                        SETTLED),
                Cause.EFFECT_NOT_MATCHED,
                "Put ${seq}");
    }

    @Test
    void aValueThatTheOtherKeyNeverHadShowsNoOrder() {
        assertRefuted(states(SETTLED, "", "1", "failed", "2", "2", "4"));
    }
}
