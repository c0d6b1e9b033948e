package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;

/** The waits that put a kill where it does the most harm. */
record Crashes(Profile profile, Stage stage, String subject) {
    // A lease that runs out again and again adds nothing, and uses up the message's attempts.
    private static final int MOST_DELIVERIES = 3;

    /** Gives the target every chance to ack a message whose work is held. A call that it drops is held again when it retries. */
    void awaitEarlyAck() {
        Duration quiet = Collections.max(List.of(
                profile.control().ackLatency().multipliedBy(2), profile.limits().settle()));
        long since = stage.history().entries().size();
        Predicate<History> acted = history ->
                ackedEverywhere(history) || new Work(history).done(subject) || letGo(history, history.after(since));
        // The window starts again for as long as later messages are still finishing, and once the call has timed out.
        boolean moving = true;
        while (moving && !acted.test(stage.history())) {
            long headway = headway(stage.history());
            moving = stage.reaches(
                    "an ack of the held message, or another's work",
                    profile.limits().horizon(quiet),
                    acted.or(history -> headway(history) > headway));
        }
    }

    private boolean letGo(History whole, History recent) {
        int limit = whole.events(Subscribed.class)
                .mapToInt(Subscribed::deliveryLimit)
                .filter(most -> most > 0)
                .min()
                .orElse(Integer.MAX_VALUE);
        long again = recent.events(Delivered.class, subject).count();
        return recent.has(Rejected.class, subject)
                || recent.has(Exited.class)
                || again >= Math.max(1, Math.min(MOST_DELIVERIES, limit - 2));
    }

    private long headway(History history) {
        return begun(history) + (history.has(EffectDiscarded.class, subject) ? 1 : 0);
    }

    private static long begun(History history) {
        return history.events(EffectApplied.class)
                .map(EffectApplied::message)
                .distinct()
                .count();
    }

    /** After a hand-off to a second queue, it is the ack there that matters. */
    private boolean ackedEverywhere(History history) {
        List<String> ackedAt =
                history.events(Acked.class, subject).map(Acked::destination).toList();
        return history.events(Delivered.class, subject)
                .map(Delivered::destination)
                .allMatch(ackedAt::contains);
    }

    /** Gives a target whose ack is held every chance to finish the work. */
    void awaitLateWork() {
        if (!new Work(stage.history()).done(subject)) {
            stage.await("work that follows the ack", profile.limits().patience(), history -> new Work(history)
                    .done(subject));
            stage.awaitQuiet();
        }
    }
}
