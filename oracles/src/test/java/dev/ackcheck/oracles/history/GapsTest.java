package dev.ackcheck.oracles.history;

import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.sent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.Lagged;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Gaps.Sign;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GapsTest {
    /** The waits of 21 callers, evenly spread, so that the middle half spans ten steps. */
    private static Spread waits(long median, long step) {
        return Spread.of(LongStream.rangeClosed(-10, 10).map(i -> median + i * step));
    }

    private static Gaps gaps(long noise, Spread... byRetry) {
        return new Gaps(21, 21, List.of(byRetry), noise);
    }

    private static List<Object> attempts(String message, Role role, long... times) {
        return List.of(
                at(times[0]),
                new Triggered(message, role),
                LongStream.of(times)
                        .mapToObj(time -> List.of(at(time), called(message), new CallFailed(message, "charge", 503, 0)))
                        .toList());
    }

    @ParameterizedTest
    @CsvSource({
        "400, 500, 2, YES",
        "400, 499, 2, HIDDEN",
        "400, 400, 2, NO",
        "400, 500, 100, HIDDEN",
        "400, 440, 100, NO",
        "400, 460, 100, HIDDEN"
    })
    void growthIsAQuarterMoreAndBeyondTheNoise(long first, long second, long noise, Sign grows) {
        assertThat(gaps(noise, waits(first, 0), waits(second, 0)).grows()).isEqualTo(grows);
    }

    @ParameterizedTest
    @CsvSource({
        "25, 400, 400, NO",
        "25, 400, 800, YES",
        "25, 217, 217, NO",
        "25, 216, 216, HIDDEN",
        "29, 400, 400, HIDDEN",
        "30, 400, 400, YES",
        "25, 176, 176, YES"
    })
    void aFirstRetryAtOnceIsNoStartOfABackoff(long first, long second, long third, Sign grows) {
        assertThat(gaps(2, waits(first, 0), waits(second, 0), waits(third, 0)).grows())
                .isEqualTo(grows);
    }

    @Test
    void oneOrTwoRetriesAreTakenAsTheyAre() {
        assertThat(gaps(2, waits(400, 0)).grows()).isEqualTo(Sign.YES);
        assertThat(gaps(2, waits(5, 0), waits(400, 0)).grows()).isEqualTo(Sign.YES);
    }

    @ParameterizedTest
    @CsvSource({
        "250, 1, 2, YES",
        "251, 1, 2, HIDDEN",
        "100, 2, 8, YES",
        "100, 2, 9, HIDDEN",
        "330, 1, 4, NO",
        "329, 1, 4, HIDDEN",
        "9000, 4, 2, YES",
        "9000, 11, 10, HIDDEN",
        "9000, 0, 2, NO"
    })
    void jitterMustStandOutFromTheNoiseAndFromTheWait(long median, long step, long noise, Sign jittered) {
        assertThat(gaps(noise, waits(median, step)).jittered()).isEqualTo(jittered);
    }

    @Test
    void waitsThatSpreadOnlyUpwardsMayBeNoise() {
        Spread skewed = Spread.of(LongStream.rangeClosed(-10, 10).map(i -> 200 + Math.max(0, i) * 20));
        assertThat(gaps(2, skewed).jittered()).isEqualTo(Sign.HIDDEN);
    }

    @Test
    void waitsOfUpTo25MsAreAtOnceUnlessTheyGrowWithJitter() {
        assertThat(gaps(2, waits(25, 0), waits(25, 0)).atOnce()).isTrue();
        assertThat(gaps(2, waits(26, 0), waits(5, 0)).atOnce()).isFalse();
        assertThat(gaps(2, waits(5, 0), waits(22, 0)).atOnce()).isTrue();
        assertThat(gaps(2, waits(5, 0), waits(22, 1)).atOnce()).isFalse();
    }

    @Test
    void moreCallersAreWantedOnlyWhileNoiseHidesTheVerdict() {
        assertThat(gaps(2, waits(400, 0), waits(480, 4)).wantMore()).isTrue();
        assertThat(gaps(2, waits(400, 0), waits(800, 1)).wantMore()).isTrue();
        assertThat(gaps(2, waits(400, 4), waits(800, 8)).wantMore()).isFalse();
        assertThat(gaps(2, waits(400, 0), waits(480, 0)).wantMore()).isFalse();
        assertThat(gaps(2, waits(400, 1), waits(400, 1)).wantMore()).isFalse();
        assertThat(gaps(2).wantMore()).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"20, 20, 1", "19, 19, 0", "30, 27, 1", "30, 26, 0"})
    void aRetryCountsIfTwentyCallersAndNineTenthsOfAllMadeIt(int callers, int retried, int retries) {
        List<?> crowd = IntStream.range(0, callers)
                .mapToObj(
                        i -> i < retried ? attempts("m" + i, Role.SUBJECT, 0, 100) : attempts("m" + i, Role.SUBJECT, 0))
                .toList();
        Gaps gaps = Gaps.in(historyOf(crowd, attempts("lone", Role.POISON, 500, 900)));
        assertThat(gaps.callers()).isEqualTo(callers);
        assertThat(gaps.retried()).isEqualTo(retried);
        assertThat(gaps.byRetry()).hasSize(retries);
    }

    @ParameterizedTest
    @CsvSource({"100 300, 1", "100 299, 0", "100, 0", "10 30, 1", "25 125 225, 0", "26 126 226, 1", "25 125 325, 1"})
    void aLoneCallerBacksOffIfItsLastWaitIsTwiceItsFirstRealOne(String retries, long backingOff) {
        long[] times = Stream.of(("0 " + retries).split(" "))
                .mapToLong(time -> 1000 + Long.parseLong(time))
                .toArray();
        assertThat(Gaps.loneCallersThatBackOff(historyOf(attempts("lone", Role.POISON, times))))
                .isEqualTo(backingOff);
    }

    @Test
    void noiseIsHowLateTimersRunAndAtLeastTwoMs() {
        assertThat(Gaps.in(historyOf(new Lagged(1))).noise()).isEqualTo(2);
        assertThat(Gaps.in(historyOf(new Lagged(5), new Lagged(900), new Lagged(30)))
                        .noise())
                .isEqualTo(30);
    }

    @Test
    void theBrokersDelayIsNoiseOnlyIfRetriesGoThroughTheBroker() {
        Event failed = new CallFailed("a", "charge", 503, 0);
        List<Object> quick = List.of(
                sent("a", Role.SUBJECT), sent("b", Role.SUBJECT), at(20), delivered(1, "a"), called("a"), failed);
        List<Object> slow = List.of(at(110), delivered(1, "b"), called("b"), new CallFailed("b", "charge", 503, 0));
        assertThat(Gaps.in(historyOf(quick, slow, called("a"))).noise()).isEqualTo(2);
        assertThat(Gaps.in(historyOf(quick, slow, delivered(1, "a"), called("a")))
                        .noise())
                .isEqualTo(80);
    }

    @Test
    void waitingForAnotherMessagesPlaceIsNoNoise() {
        List<Object> first = List.of(
                sent("a", Role.SUBJECT),
                sent("b", Role.SUBJECT),
                called("a"),
                new CallFailed("a", "charge", 503, 0),
                at(500),
                called("a"));
        assertThat(Gaps.in(historyOf(first, at(520), called("b"), new CallFailed("b", "charge", 503, 0)))
                        .noise())
                .isEqualTo(2);
    }

    @Test
    void theCallsOfAnotherEffectAreNoAttempts() {
        History history = historyOf(attempts("a", Role.SUBJECT, 0, 100), new EffectArrived(1, "a", "mail"));
        assertThat(Gaps.attemptsIn(history).get("a")).containsExactly(0, 100);
    }
}
