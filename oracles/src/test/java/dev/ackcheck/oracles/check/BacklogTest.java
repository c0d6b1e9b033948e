package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertInconclusive;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;
import static dev.ackcheck.oracles.check.Judgements.assertRefuted;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Load.Resumed;
import dev.ackcheck.oracles.history.Load.Sampled;
import dev.ackcheck.oracles.history.Load.Weighed;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import java.util.List;
import org.junit.jupiter.api.Test;

class BacklogTest {
    private static List<Event> weighed(long loaded, long inFlight, long calls, long megabytes, boolean level) {
        Sampled sample = new Sampled(loaded, inFlight, calls, 0, megabytes << 20, 0);
        return List.of(sample, new Weighed(sample, level, 0, 512L << 20));
    }

    private static Verdict verdict(long idleMegabytes, Object... large) {
        return judge(
                        Oracle.V299,
                        "backlog",
                        new Sampled(0, 0, 0, 0, idleMegabytes << 20, 0),
                        weighed(10_000, 10_000, 1, idleMegabytes, false),
                        List.of(large))
                .verdict();
    }

    @Test
    void refutesAFixedPrefetchThatIsLargerThanTheSmallBacklog() {
        assertThat(verdict(60, weighed(100_000, 65_535, 1, 200, true))).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void doesNotJudgeATargetThatIsStillTakingMore() {
        assertThat(verdict(60, weighed(100_000, 65_535, 1, 200, false))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsCallsForTheWholeBacklogButNotForASmallOne() {
        assertThat(verdict(60, weighed(100_000, 95_000, 95_000, 200, false))).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(60, weighed(20_000, 20_000, 20_000, 200, false))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void tellsAQueueInMemoryFromAStoreByARestart() {
        List<Event> tookAll = weighed(100_000, 100_000, 1, 200, false);

        assertThat(verdict(60, tookAll, new Resumed(0, 0, false))).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(60, tookAll, new Resumed(20, 20, true))).isEqualTo(Verdict.REFUTED);
        assertThat(verdict(60, tookAll, new Resumed(0, 0, true))).isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void confirmsMemoryOnlyIfTheBacklogRaisedIt() {
        assertThat(verdict(60, weighed(100_000, 10_000, 1, 520, true))).isEqualTo(Verdict.CONFIRMED);
        assertThat(verdict(500, weighed(100_000, 10_000, 1, 520, true))).isEqualTo(Verdict.REFUTED);
    }

    @Test
    void withNoCallOnlyTheMemoryLimitDecides() {
        Sampled idle = new Sampled(0, 0, 0, 0, 60L << 20, 0);

        assertThat(judge(Oracle.V299, "backlog", idle, weighed(100_000, 100_000, 0, 520, false))
                        .verdict())
                .isEqualTo(Verdict.CONFIRMED);
        assertThat(judge(Oracle.V299, "backlog", idle, weighed(100_000, 100_000, 0, 300, true))
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    private static Judgement judged(Object... steps) {
        return judge(Oracle.V299, "backlog", new Sampled(0, 0, 0, 0, 60L << 20, 0), List.of(steps));
    }

    @Test
    void reportsBothBacklogsAndTheMemory() {
        assertRefuted(
                judged(weighed(10_000, 500, 1, 70, true), weighed(100_000, 500, 1, 80, true)),
                "500 of 10,000 messages in flight, and then 500 of 100,000. It",
                "from 60 MB to 80 MB");
    }

    @Test
    void oneBacklogRefutesOnlyATargetWithNoPrefetchLimit() {
        List<Event> level = weighed(100_000, 500, 1, 80, true);
        assertRefuted(judged(new Prefetches(0), level), "500 of 100,000 messages in flight.");
        assertInconclusive(judged(level), Cause.NOT_SETTLED);
    }

    @Test
    void anExitUnderTheBacklogLeavesItOpen() {
        List<Event> small = weighed(10_000, 500, 1, 70, true);
        List<Event> large = weighed(100_000, 500, 1, 80, true);
        assertInconclusive(judged(small, new Exited(1, 137), large), Cause.TARGET_CRASHED);
        assertInconclusive(
                judged(small, new Event.Refused(1, "ack timed out"), new Exited(1, 1), large),
                Cause.TARGET_CRASHED,
                "ack timed out. If its lease");
        assertRefuted(judged(small, large, new Exited(1, 0)));
    }

    @Test
    void aStoreIsProvedByMostCallsComingWithNoDelivery() {
        List<Event> tookAll = weighed(100_000, 100_000, 1, 200, false);
        assertRefuted(judged(tookAll, new Resumed(20, 11, true)), "a store of its own");
        assertConfirmed(judged(tookAll, new Resumed(20, 10, true)), Symptom.EXHAUSTION, "no store that outlasts it");
    }

    @Test
    void memoryIsNotBlamedOnABacklogThatWasNeverTakenIn() {
        assertNotLanded(judged(weighed(100_000, 0, 0, 600, true)));
        assertNotLanded(judged(weighed(10_000, 500, 0, 70, true), weighed(100_000, 500, 0, 80, true)));
    }
}
