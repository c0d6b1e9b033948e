package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** V292: get one message to the target twice. */
record DuplicateReplayScript(Profile profile) {
    static final String BROKER_IDENTITY = "With identity: broker, a second publish is a new message.";

    List<Scenario> plays() {
        return Stream.concat(repeats().stream(), new CrashSweep(profile).forDuplicates())
                .toList();
    }

    private List<Scenario> repeats() {
        return List.of(
                profile.control().autoAck()
                        ? Scenario.notApplicable(
                                Play.Kind.LOST_ACK.play(), "With auto-ack there is no ack to lose; see V291.")
                        : new Scenario.Scripted(Play.Kind.LOST_ACK.play(), this::loseAck),
                profile.secondPublishIsDuplicate()
                        ? new Scenario.Scripted(Play.Kind.PUBLISHED_TWICE.play(), this::publishTwice)
                        : Scenario.notApplicable(Play.Kind.PUBLISHED_TWICE.play(), BROKER_IDENTITY),
                racePlay());
    }

    private Scenario racePlay() {
        if (!profile.secondPublishIsDuplicate()) {
            return Scenario.notApplicable(Play.Kind.RACE.play(), BROKER_IDENTITY);
        }
        if (profile.control().exclusive()) {
            return Scenario.notApplicable(Play.Kind.RACE.play(), "The broker feeds one consumer at a time.");
        }
        if (profile.holdableEffects().isEmpty()) {
            return Scenario.notApplicable(Play.Kind.RACE.play(), "No effect can be held as a barrier.");
        }
        return new Scenario.Scripted(Play.Kind.RACE.play(), this::race);
    }

    private void loseAck(Stage stage) {
        stage.start();
        FaultFree.warmUp(stage, profile);
        String subject = stage.message(Role.SUBJECT);
        Hold ack = stage.hold(HoldPoint.ACK, subject);
        stage.send(List.of(subject));
        stage.require(history -> history.has(AckWithheld.class, subject), "The ack to withhold never came.");
        new Crashes(profile, stage, subject).awaitLateWork();
        if (!new Work(stage.history()).begun(subject)
                && !stage.history().has(EffectArrived.class, subject)
                && profile.control().acksFirst()) {
            stage.note(new Withdrawn(
                    "The target starts no effect until its ack is through, so a lost ack repeats nothing; see V291."));
            return;
        }
        stage.kill();
        ack.release();
        // A key that guards against the repeat, or one that is made from the time, may not last as long as a crash
        // does.
        stage.prolong("the crash", profile.limits().horizon(Duration.ZERO));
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
        List<Hold> barriers = profile.holdableEffects().stream()
                .map(effect -> stage.effects().hold(subject, effect, 0))
                .toList();
        stage.send(List.of(subject));
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        new Rivalry(profile, stage, subject, 0).provoke();
        barriers.forEach(Hold::release);
        stage.settle();
    }
}
