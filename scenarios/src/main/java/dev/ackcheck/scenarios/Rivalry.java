package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;

/**
 * Gets a second copy to another handler while the first is held.
 *
 * @param since the place in the history after which the first was held
 */
record Rivalry(Profile profile, Stage stage, String subject, long since) {
    /** Returns once the rival has got as far as it will. */
    void provoke() {
        // The first instance may have several consumers, each of which can take a copy.
        long consumers = stage.history().events(Subscribed.class).count();
        for (int tries = 0; tries < consumers && !rivalHasIt(stage.history()); tries++) {
            stage.sendToNextLane(subject);
            long copy = stage.history().events(Sent.class, subject).count();
            stage.await(
                    "the second copy's delivery",
                    profile.withinLease(profile.limits().patience()),
                    history -> history.events(Delivered.class, subject).anyMatch(delivery -> delivery.copy() == copy));
        }
        // A rival that waits on a lock may yet tire of that, and go ahead.
        stage.await(
                "the rival's next step",
                profile.withinLease(profile.limits().patience()),
                history -> rivalHasActed(history) || recent(history).has(EffectDiscarded.class, subject));
    }

    private History recent(History history) {
        return history.after(since);
    }

    /** After a hand-off, this need not be the instance that is held. */
    private int receiver(History history) {
        long held = recent(history)
                .entries(EffectHeld.class)
                .findFirst()
                .orElseThrow()
                .seq();
        return history.between(0, held)
                .events(Delivered.class, subject)
                .map(Delivered::instance)
                .reduce(0, (earlier, later) -> later);
    }

    private boolean rivalHasIt(History history) {
        int first = receiver(history);
        return recent(history)
                .since(EffectHeld.class)
                .events(Delivered.class, subject)
                .anyMatch(delivery -> delivery.instance() != first);
    }

    private boolean rivalHasActed(History history) {
        int first = receiver(history);
        History recent = recent(history);
        // An ack that comes before the work says nothing of where the rival has got to.
        boolean acked = !profile.control().acksFirst()
                && recent.events(Acked.class, subject).anyMatch(ack -> ack.instance() != first);
        return acked
                || recent.events(EffectHeld.class, subject)
                                .map(EffectHeld::instance)
                                .distinct()
                                .count()
                        > 1
                || recent.events(Rejected.class, subject).anyMatch(rejected -> rejected.instance() != first);
    }
}
