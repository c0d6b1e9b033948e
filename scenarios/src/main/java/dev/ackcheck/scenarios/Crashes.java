package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** The waits that put a kill where it does the most harm. */
record Crashes(Profile profile, Stage stage, String subject) {
    /** Gives the target every chance to ack a message whose effect is held. */
    void awaitEarlyAck() {
        Duration window = Collections.max(List.of(
                profile.control().ackLatency().multipliedBy(2), profile.limits().settle()));
        // The window starts again for as long as later messages are still finishing.
        boolean moving = true;
        while (moving && !ackedEverywhere(stage.history())) {
            long begun = begun(stage.history());
            moving = stage.within(window, history -> ackedEverywhere(history) || begun(history) > begun);
        }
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
            stage.within(profile.patience(), history -> new Work(history).done(subject));
            // With the ack already out, only quiet shows that the handler has finished its own bookkeeping.
            stage.within(profile.limits().settle(), history -> false);
        }
    }
}
