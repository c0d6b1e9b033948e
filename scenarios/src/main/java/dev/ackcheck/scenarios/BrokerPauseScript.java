package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.ErrorInjected;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import dev.ackcheck.runtime.spi.Refusal;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** V297: ask a producer to publish while the broker cannot take it. */
record BrokerPauseScript(Profile profile) {
    List<Scenario> plays() {
        return Stream.of(
                        profile.holdableEffects().stream()
                                .map(effect -> new Scenario.Scripted(Play.Kind.PAUSED.at(effect), stage -> {
                                    warmUp(stage);
                                    paused(stage, effect);
                                })),
                        Stream.of(
                                new Scenario.Scripted(Play.Kind.STOPPED.play(), this::stopped),
                                new Scenario.Scripted(
                                        Play.Kind.RECOVERED.play(), stage -> recovered(stage, Outage.PAUSED))),
                        onASecondConnection(),
                        refusals())
                .flatMap(Function.identity())
                .map(play -> profile.ifItFits(
                        play,
                        profile.limits()
                                .drain()
                                .quick()
                                .plus(profile.limits().outage().quick()),
                        ", or lower limits.horizon or limits.outage"))
                .toList();
    }

    private Stream<Scenario.Scripted> onASecondConnection() {
        return !profile.layout().has(Layout.Trait.LIVES_ON)
                ? Stream.empty()
                : Stream.concat(
                        Stream.of(new Scenario.Scripted(
                                Play.Kind.RECOVERED.play().reconnected(), stage -> recovered(stage, Outage.STOPPED))),
                        profile.holdableEffects().stream()
                                .limit(1)
                                .map(effect -> new Scenario.Scripted(
                                        Play.Kind.PAUSED.at(effect).reconnected(), stage -> {
                                            if (SecondConnection.reach(stage)) {
                                                paused(stage, effect);
                                            }
                                        })));
    }

    private Stream<Scenario.Scripted> refusals() {
        return !profile.layout().has(Layout.Trait.REFUSALS)
                ? Stream.empty()
                : Stream.of(
                        new Scenario.Scripted(
                                Play.Kind.REFUSED.at("for-good"), stage -> refused(stage, Refusal.Kind.FATAL)),
                        new Scenario.Scripted(
                                Play.Kind.REFUSED.at("by-old-leader"),
                                stage -> refused(stage, Refusal.Kind.LEADER_MOVED)));
    }

    private void refused(Stage stage, Refusal.Kind kind) {
        warmUp(stage);
        String subject = stage.message(Role.SUBJECT);
        stage.refuse(Refusal.ofPublish(kind, subject));
        stage.enter(subject);
        stage.require(history -> history.has(ErrorInjected.class), "The target did not try to publish.");
        awaitOutcome(stage, subject);
    }

    /** A frozen server would read the publish from its socket later, and excuse the producer; so the tap holds it. */
    private void paused(Stage stage, String effect) {
        Hold publishes = stage.effects().holdPublishes(effect);
        String subject = triggerAndWait(stage);
        stage.require(history -> history.has(PublishWithheld.class), "The target did not try to publish.");
        kill(stage, subject);
        publishes.release();
        restartIfPromised(stage, subject);
    }

    private void stopped(Stage stage) {
        warmUp(stage);
        stage.interruptBroker(Outage.STOPPED);
        String subject = triggerAndWait(stage);
        outlastRelay(stage, subject);
        kill(stage, subject);
        stage.recoverBroker();
        restartIfPromised(stage, subject);
    }

    private void recovered(Stage stage, Outage how) {
        warmUp(stage);
        stage.interruptBroker(how);
        String subject = triggerAndWait(stage);
        if (how == Outage.PAUSED) {
            outlastRelay(stage, subject);
        }
        stage.recoverBroker();
        if (how == Outage.STOPPED && stage.history().has(Exited.class)) {
            stage.note(new Withdrawn("The target exits when the broker stops, so it has no second connection."));
            return;
        }
        awaitOutcome(stage, subject);
    }

    private void awaitOutcome(Stage stage, String subject) {
        stage.await(
                "the trigger's answer",
                profile.limits().horizon(profile.limits().drain().quick()),
                history -> history.has(TriggerAnswered.class, subject));
        boolean arrived =
                stage.reaches("the message", profile.limits().patience(), history -> new Work(history).done(subject));
        if (!arrived && FaultFree.succeeded(stage.history(), subject)) {
            stage.settle();
        }
    }

    /** A producer that is still connecting fails in other ways than one at work. */
    private void warmUp(Stage stage) {
        stage.start();
        FaultFree.passOne(stage);
    }

    private String triggerAndWait(Stage stage) {
        String subject = stage.trigger(Role.SUBJECT);
        stage.await(
                "the trigger's answer",
                profile.limits().horizon(profile.limits().drain().quick()),
                history -> history.has(TriggerAnswered.class, subject));
        return subject;
    }

    /** After a success, something else may be sending the message, and has to meet the outage too. */
    private void outlastRelay(Stage stage, String subject) {
        if (FaultFree.succeeded(stage.history(), subject)) {
            stage.prolong("the outage", profile.limits().outage());
        }
    }

    /** A success may have been on its way at the kill. */
    private static void kill(Stage stage, String subject) {
        stage.kill();
        stage.require(
                history -> history.has(TriggerAnswered.class, subject), "The trigger did not end with the target.");
    }

    private static void restartIfPromised(Stage stage, String subject) {
        if (FaultFree.succeeded(stage.history(), subject)) {
            stage.start();
            stage.settle();
        }
    }
}
