package dev.ackcheck.scenarios;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.util.List;

/** V292: get one message to the target twice. */
record DuplicateReplayScript(Brief brief) {
    private static final String BROKER_IDENTITY = "With identity: broker, a second publish is a new message.";

    List<Play> plays() {
        return List.of(
                brief.control().autoAck()
                        ? Play.notApplicable(Plays.LOST_ACK, "With auto-ack there is no ack to lose; see V291.")
                        : new Play.Scripted(Plays.LOST_ACK, this::loseAck),
                brief.secondPublishIsDuplicate()
                        ? new Play.Scripted(Plays.PUBLISHED_TWICE, this::publishTwice)
                        : Play.notApplicable(Plays.PUBLISHED_TWICE, BROKER_IDENTITY),
                racePlay());
    }

    private Play racePlay() {
        if (!brief.secondPublishIsDuplicate()) {
            return Play.notApplicable(Plays.RACE, BROKER_IDENTITY);
        }
        if (brief.control().exclusive()) {
            return Play.notApplicable(Plays.RACE, "The broker feeds one consumer at a time.");
        }
        if (brief.holdableEffects().isEmpty()) {
            return Play.notApplicable(Plays.RACE, "No effect can be held as a barrier.");
        }
        return new Play.Scripted(Plays.RACE, this::race);
    }

    private void loseAck(Stage stage) {
        stage.start();
        handleOne(stage);
        String subject = stage.message(Role.SUBJECT);
        Hold ack = stage.hold(HoldPoint.ACK, subject);
        stage.send(List.of(subject));
        stage.require(history -> history.has(AckWithheld.class, subject), "The ack to withhold never came.");
        if (!new Work(stage.history()).done(subject)) {
            stage.within(brief.patience(), history -> new Work(history).done(subject));
            // With the ack already out, only quiet shows that the handler has finished its own bookkeeping.
            stage.within(brief.waits().settle(), history -> false);
        }
        if (!new Work(stage.history()).begun(subject)
                && !stage.history().has(EffectArrived.class, subject)
                && brief.control().acksFirst()) {
            stage.withdraw(
                    "The target starts no effect until its ack is through, so a lost ack repeats nothing; see V291.");
            return;
        }
        stage.kill();
        ack.release();
        stage.start();
        stage.settle();
    }

    /** Else the subject is the first message of both processes, and a key made from a counter would look stable. */
    private void handleOne(Stage stage) {
        String earlier = stage.message(Role.GOOD);
        stage.send(List.of(earlier));
        boolean acksOnTimer = brief.control()
                        .ackLatency()
                        .compareTo(brief.control().handling().plus(brief.waits().settle()))
                > 0;
        stage.require(
                history -> new Work(history).done(earlier) && (acksOnTimer || history.has(Acked.class, earlier)),
                "An ordinary message was not finished.");
    }

    private void publishTwice(Stage stage) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        stage.send(List.of(subject));
        stage.require(
                history -> new Work(history).done(subject) && history.has(Acked.class, subject),
                "The first copy was not finished.");
        stage.send(List.of(subject));
        stage.settle();
    }

    private void race(Stage stage) {
        if (!stage.copiesCanRace()) {
            stage.withdraw("Copies of one message share a partition, so they cannot race.");
            return;
        }
        stage.start();
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        List<Hold> barriers = brief.holdableEffects().stream()
                .map(effect -> stage.effects().hold(subject, effect, 0))
                .toList();
        stage.send(List.of(subject));
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        reachRival(stage, subject);
        // A rival that does none of these is waiting on a lock, as it should.
        stage.within(brief.patience(), history -> rivalHasActed(history, subject));
        barriers.forEach(Hold::release);
        stage.settle();
    }

    /** The first instance may have several consumers, each of which can take a copy. */
    private void reachRival(Stage stage, String subject) {
        long consumers = stage.history().events(Subscribed.class).count();
        for (int copy = 2; copy <= consumers + 1 && receivers(stage.history(), subject) < 2; copy++) {
            int sent = copy;
            stage.sendToNextLane(subject);
            stage.within(brief.patience(), history -> history.events(Delivered.class, subject)
                    .anyMatch(delivery -> delivery.copy() == sent));
        }
    }

    private static long receivers(History history, String subject) {
        return history.events(Delivered.class, subject)
                .map(Delivered::instance)
                .distinct()
                .count();
    }

    private boolean rivalHasActed(History history, String subject) {
        int first = history.events(Delivered.class, subject)
                .findFirst()
                .orElseThrow()
                .instance();
        // An ack that comes before the work says nothing of where the rival has got to.
        boolean acked = !brief.control().acksFirst()
                && history.events(Acked.class, subject).anyMatch(ack -> ack.instance() != first);
        return acked
                || history.events(EffectHeld.class, subject).anyMatch(held -> held.instance() != first)
                || history.events(Rejected.class, subject).anyMatch(rejected -> rejected.instance() != first);
    }
}
