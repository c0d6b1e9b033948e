package dev.ackcheck.scenarios;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/** V291: kill the target while it has unfinished work in hand. */
record AckBeforeEffectScript(Brief brief) {
    List<Play> plays() {
        if (brief.holdableEffects().isEmpty()) {
            return List.of(new Play.Scripted(Plays.HELD_DELIVERY, this::holdDelivery));
        }
        return brief.effects().stream()
                .map(effect -> effect.observedOnly()
                        ? Play.notApplicable(Plays.hold(effect.name()), "This effect can be watched but not held.")
                        : new Play.Scripted(Plays.hold(effect.name()), stage -> holdEffect(stage, effect.name())))
                .toList();
    }

    /** The subject has neighbours on both sides, since an ack of either may cover it. */
    private void holdEffect(Stage stage, String effect) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        Hold hold = stage.holdEffect(subject, effect);
        stage.send(List.of(stage.message(Role.GOOD), subject, stage.message(Role.GOOD), stage.message(Role.GOOD)));
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        Duration ackWindow =
                Collections.max(List.of(brief.control().ackLatency().multipliedBy(2), brief.settle()));
        stage.within(ackWindow, history -> ackedEverywhere(history, subject));
        restart(stage, hold);
    }

    /** After a hand-off to a second queue, it is the ack there that matters. */
    private static boolean ackedEverywhere(History history, String subject) {
        List<String> ackedAt =
                history.events(Acked.class, subject).map(Acked::destination).toList();
        return history.events(Delivered.class, subject)
                .map(Delivered::destination)
                .allMatch(ackedAt::contains);
    }

    private void holdDelivery(Stage stage) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        Hold hold = stage.hold(HoldPoint.DELIVERY, subject);
        stage.send(List.of(subject));
        stage.require(history -> history.has(DeliveryWithheld.class, subject), "The broker never sent the message.");
        restart(stage, hold);
    }

    private static void restart(Stage stage, Hold hold) {
        stage.kill();
        hold.release();
        stage.start();
        stage.settle();
    }
}
