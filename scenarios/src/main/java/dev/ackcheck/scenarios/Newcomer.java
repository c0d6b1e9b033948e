package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.List;

/** An instance that has joined a queue's busy consumers, and may be slow while it is cold. */
record Newcomer(Profile profile, Stage stage, int instance) {
    /** Returns once it has a call held, has nothing more to take, or has stopped taking it. */
    void letItCatchUp(long end) {
        boolean moving = true;
        while (moving && !caughtUp(stage.history())) {
            int before = taken(stage.history()).size();
            moving = stage.reaches(
                    "the new instance's work",
                    profile.limits().patience().atMost(Duration.ofMillis(end - stage.millis()), WaitEnd.LEASE),
                    history -> caughtUp(history) || taken(history).size() > before);
        }
    }

    private boolean caughtUp(History history) {
        return history.events(EffectHeld.class).anyMatch(held -> held.instance() == instance)
                || (history.goodMessages().stream().allMatch(message -> history.has(Delivered.class, message))
                        && taken(history).stream().allMatch(new Work(history)::done));
    }

    private List<String> taken(History history) {
        return history.events(Delivered.class)
                .filter(delivery -> delivery.instance() == instance)
                .map(Delivered::message)
                .distinct()
                .toList();
    }
}
