package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.HoldPoint;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** V291: kill the target while it has unfinished work in hand. */
record AckBeforeEffectScript(Profile profile) {
    private static final Duration FOLLOWER_BUDGET = Duration.ofSeconds(3);

    List<Scenario> plays() {
        return Stream.concat(holds().stream(), new CrashSweep(profile).forLosses())
                .toList();
    }

    private List<Scenario> holds() {
        if (profile.holdableEffects().isEmpty()) {
            return List.of(
                    profile.handler()
                            ? Scenario.notApplicable(Play.Kind.HELD_DELIVERY.play(), Profile.loopDecides("when to ack"))
                            : new Scenario.Scripted(Play.Kind.HELD_DELIVERY.play(), this::holdDelivery));
        }
        return Stream.concat(
                        profile.effects().stream()
                                .map(effect -> effect.observedOnly()
                                        ? unholdable(effect.name())
                                        : new Scenario.Scripted(
                                                Play.Kind.HOLD.at(effect.name()), stage -> holdEffect(stage, effect))),
                        profile.oneAtATime() && !profile.handler()
                                ? Stream.of(profile.needsSeveral(Play.Kind.IN_A_BATCH.play()))
                                : Stream.empty())
                .toList();
    }

    private Scenario unholdable(String effect) {
        String name = '"' + effect + '"';
        return profile.control().afterAck().contains(effect)
                ? new Scenario.Skipped(
                        Play.Kind.HOLD.at(effect),
                        Judgement.inconclusive(
                                Cause.EFFECT_NOT_HOLDABLE,
                                name
                                        + " came well after the ack for every message, but it cannot be held, so its loss cannot be proved."
                                        + " Ack after it, or declare it as an http effect."))
                : Scenario.notApplicable(Play.Kind.HOLD.at(effect), name + " can be watched, but not held.");
    }

    /**
     * The subject has neighbours on both sides, since an ack of either may cover it. Of an effect that is due several
     * times, the last call is held.
     */
    private void holdEffect(Stage stage, Terms.EffectTerms effect) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        Hold hold = stage.effects().hold(subject, effect.name(), profile.callsBeforeLast(effect.name()));
        List<String> batch = new ArrayList<>(
                FaultFree.goodMessages(stage, profile.neighbours(1) + profile.followers(FOLLOWER_BUDGET)));
        batch.add(profile.neighbours(1), subject);
        FaultFree.sendAcrossLanes(stage, profile, batch);
        stage.require(history -> history.has(EffectHeld.class, subject), "The call to hold never came.");
        new Crashes(profile, stage, subject).awaitEarlyAck();
        if (profile.handler()
                && (!stage.history().has(Acked.class, subject) || new Work(stage.history()).done(subject))) {
            stage.note(new Withdrawn("The handler waits for this effect. " + Profile.loopDecides("when to ack")));
            return;
        }
        restart(stage, hold);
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
