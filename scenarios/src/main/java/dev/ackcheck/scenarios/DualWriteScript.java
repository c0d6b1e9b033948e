package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Outage;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsAre;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** V300: come between a commit and its publish. */
record DualWriteScript(Profile profile) {
    List<Scenario> plays() {
        Layout layout = profile.layout();
        if (layout.rows().isEmpty() || layout.events().isEmpty() || layout.has(Layout.Trait.SQL_TRIGGER)) {
            return List.of(Scenario.notApplicable(
                    Play.Kind.PAUSED.play(), "No one step of the target both writes a declared row and publishes."));
        }
        List<Scenario> plays = new ArrayList<>();
        layout.events()
                .forEach(event ->
                        plays.add(play(Play.Kind.PAUSED.at(event), stage -> dropPublish(stage, profile, event))));
        plays.add(
                layout.triggered()
                        ? play(Play.Kind.STOPPED.play(), this::stopBroker)
                        : Scenario.notApplicable(
                                Play.Kind.STOPPED.play(), "With the broker down, a consumer gets nothing to write."));
        layout.rows().forEach(row -> plays.add(play(Play.Kind.FAIL.at(row), stage -> failCommit(stage, row))));
        if (!layout.outbox().isEmpty()) {
            plays.add(play(Play.Kind.BETWEEN_COMMITS.play(), this::killAtOutbox));
        }
        return plays;
    }

    private Scenario play(Play play, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(play, stage -> {
                    stage.note(new RowsAre(profile.layout().rows()));
                    stage.start();
                    FaultFree.passOne(stage);
                    script.accept(stage);
                }),
                profile.limits().drain().quick().plus(profile.limits().outage().quick()),
                ", or lower limits.horizon or limits.outage");
    }

    /** The wait lets a target that does not wait for its confirm go on to commit, or to mark its event as sent. */
    static void dropPublish(Stage stage, Profile profile, String event) {
        Hold publishes = stage.effects().holdPublishes(event);
        String subject = stage.message(Role.SUBJECT);
        stage.enter(subject);
        stage.require(history -> history.has(PublishWithheld.class), "The target did not try to publish.");
        List<String> rows =
                profile.layout().outbox().isEmpty() ? profile.layout().rows() : List.of();
        Predicate<History> moved = history -> history.has(Exited.class)
                || (!rows.isEmpty() && rows.stream().allMatch(row -> new Work(history).applied(subject, row) > 0));
        stage.await("the step after the publish", profile.limits().patience(), moved);
        stage.awaitQuiet();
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
        stage.prolong("the outage", profile.limits().outage());
        stage.recoverBroker();
        stage.await(
                "the trigger's answer",
                profile.limits().drain(),
                history -> history.has(TriggerAnswered.class, subject));
        stage.settle();
    }

    private void failCommit(Stage stage, String row) {
        String subject = stage.message(Role.SUBJECT);
        stage.stores().failCommit(subject, row);
        stage.enter(subject);
        stage.require(history -> history.has(EffectFailed.class, subject), "The commit to fail never came.");
        stage.await(
                "the trigger's answer",
                profile.limits().patience(),
                history -> !profile.layout().triggered() || history.has(TriggerAnswered.class, subject));
        stage.settle();
    }
}
