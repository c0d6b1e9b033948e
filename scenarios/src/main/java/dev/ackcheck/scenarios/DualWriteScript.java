package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsAre;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.runtime.spi.Hold;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** V300: come between a commit and its publish. */
record DualWriteScript(Profile profile) {
    List<Scenario> plays() {
        Layout layout = profile.layout();
        if (layout.rows().isEmpty() || layout.events().isEmpty() || layout.has(Layout.Trait.SQL_TRIGGER)) {
            return List.of(Scenario.notApplicable(
                    Plays.PAUSED, "No one step of the target both writes a declared row and publishes."));
        }
        List<Scenario> plays = new ArrayList<>();
        layout.events()
                .forEach(event -> plays.add(play(Plays.paused(event), stage -> dropPublish(stage, profile, event))));
        plays.add(
                layout.triggered()
                        ? play(Plays.STOPPED, this::stopBroker)
                        : Scenario.notApplicable(
                                Plays.STOPPED, "With the broker down, a consumer gets nothing to write."));
        layout.rows().forEach(row -> plays.add(play(Plays.fail(row), stage -> failCommit(stage, row))));
        if (!layout.outbox().isEmpty()) {
            plays.add(play(Plays.BETWEEN_COMMITS, this::killAtOutbox));
        }
        return plays;
    }

    private Scenario play(String name, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(name, stage -> {
                    stage.note(new RowsAre(profile.layout().rows()));
                    stage.start();
                    FaultFree.passOne(stage);
                    script.accept(stage);
                }),
                profile.limits().drain().plus(profile.limits().outage()),
                ", or lower limits.drain or limits.outage");
    }

    /** The wait lets a target that does not wait for its confirm go on to commit, or to mark its event as sent. */
    static void dropPublish(Stage stage, Profile profile, String event) {
        Hold publishes = stage.effects().holdPublishes(event);
        String subject = stage.message(Role.SUBJECT);
        stage.enter(subject);
        stage.require(history -> history.has(PublishWithheld.class), "The target did not try to publish.");
        stage.within(profile.patience(), history -> false);
        restart(stage, publishes);
        stage.settle();
    }

    /** An outbox that is written after the row's commit is itself a second write. */
    private void killAtOutbox(Stage stage) {
        String subject = stage.message(Role.SUBJECT);
        Hold commit = stage.stores().holdCommitsOf(subject, profile.layout().outbox());
        stage.enter(subject);
        stage.require(history -> history.has(CommitHeld.class), "The commit to hold never came.");
        restart(stage, commit);
        stage.settle();
    }

    static void restart(Stage stage, Hold hold) {
        stage.kill();
        stage.note(new Released());
        hold.release();
        stage.start();
    }

    private void stopBroker(Stage stage) {
        stage.interruptBroker(Outage.STOPPED);
        String subject = stage.trigger(Role.SUBJECT);
        stage.within(profile.limits().outage(), history -> false);
        stage.recoverBroker();
        stage.within(profile.limits().drain(), history -> history.has(TriggerAnswered.class, subject));
        stage.settle();
    }

    private void failCommit(Stage stage, String row) {
        String subject = stage.message(Role.SUBJECT);
        stage.stores().failCommit(subject, row);
        stage.enter(subject);
        stage.require(history -> history.has(EffectFailed.class, subject), "The commit to fail never came.");
        stage.within(
                profile.patience(),
                history -> !profile.layout().triggered() || history.has(TriggerAnswered.class, subject));
        stage.settle();
    }
}
