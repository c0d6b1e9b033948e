package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.scenarios.PlayLimits;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.stores.TrialStores;
import java.time.Duration;

/** Skips the broker's waits that a trial cannot sit out: in a hurry all, and in real time those past the horizon. */
final class LongWaits {
    private static final long LOOK_MILLIS = 100;

    private final Journal journal;
    private final Duration longest;
    private final boolean timed;
    private long lookedAt;

    LongWaits(Journal journal, TrialPlan plan) {
        this.journal = journal;
        PlayLimits limits = plan.known().limits();
        longest = !plan.realTime()
                ? Duration.ZERO
                : plan.terms().pace() == Pace.QUICK ? limits.drain().quick() : limits.horizon();
        Oracle oracle = plan.terms().oracle();
        timed = oracle == null || oracle == Oracle.V305 || oracle == Oracle.V309;
    }

    void skipIfDue(Session session, TrialStores stores) {
        if (timed || journal.millis() - lookedAt < LOOK_MILLIS) {
            return;
        }
        lookedAt = journal.millis();
        session.skipWaitsPast(longest, skip -> {
            journal.add(new Event.WaitSkipped(skip.how(), skip.length().toMillis()));
            stores.age(skip.length());
        });
    }
}
