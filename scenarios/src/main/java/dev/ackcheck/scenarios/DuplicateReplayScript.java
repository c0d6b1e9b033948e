package dev.ackcheck.scenarios;

import dev.ackcheck.brokers.spi.Hold;
import dev.ackcheck.brokers.spi.HoldPoint;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.Work;
import java.util.List;

/** V292: get one message to the target twice. */
record DuplicateReplayScript(Brief brief) {
    static final String BROKER_IDENTITY = "With identity: broker, a second publish is a new message.";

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
        FaultFree.warmUp(stage, brief);
        String subject = stage.message(Role.SUBJECT);
        Hold ack = stage.hold(HoldPoint.ACK, subject);
        stage.send(List.of(subject));
        stage.require(history -> history.has(AckWithheld.class, subject), "The ack to withhold never came.");
        new Crashes(brief, stage, subject).awaitLateWork();
        if (!new Work(stage.history()).begun(subject)
                && !stage.history().has(EffectArrived.class, subject)
                && brief.control().acksFirst()) {
            stage.note(new Withdrawn(
                    "The target starts no effect until its ack is through, so a lost ack repeats nothing; see V291."));
            return;
        }
        stage.kill();
        ack.release();
        stage.start();
        stage.settle();
    }

    private void publishTwice(Stage stage) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        stage.send(List.of(subject));
        FaultFree.requireFinished(stage, subject, "The first copy was not finished.");
        stage.send(List.of(subject));
        stage.settle();
    }

    private void race(Stage stage) {
        if (!stage.copiesCanRace()) {
            stage.note(new Withdrawn("Copies of one message share a partition, so they cannot race."));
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
        new Rivalry(brief, stage, subject, 0).provoke();
        barriers.forEach(Hold::release);
        stage.settle();
    }
}
