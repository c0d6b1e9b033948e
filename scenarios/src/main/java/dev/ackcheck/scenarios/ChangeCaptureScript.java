package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.RowsUpdated;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** V302: make Debezium send what it has sent before, and what a delete leaves. */
record ChangeCaptureScript(Profile profile) {
    List<Scenario> plays() {
        List<Scenario> plays = new ArrayList<>(List.of(
                play(Play.Kind.RESENT.play(), (stage, subject) -> restart(stage, stage.stores()::crashConnector)),
                play(Play.Kind.SNAPSHOT.play(), (stage, subject) -> restart(stage, stage.stores()::snapshotAgain)),
                profile.layout().has(Layout.Trait.OUTBOX_ROUTER)
                        ? Scenario.notApplicable(Play.Kind.DELETED.play(), "The outbox router passes no delete on.")
                        : profile.handler()
                                ? Scenario.notApplicable(
                                        Play.Kind.DELETED.play(),
                                        Profile.loopDecides("whether a tombstone that fails holds up later changes"))
                                : play(Play.Kind.DELETED.play(), this::delete)));
        if (profile.layout().has(Layout.Trait.UPDATES)) {
            plays.add(play(Play.Kind.UPDATED.play(), this::update));
        }
        return plays;
    }

    private Scenario play(Play play, BiConsumer<Stage, String> fault) {
        return new Scenario.Scripted(play, stage -> {
            stage.start();
            String subject = stage.trigger(Role.SUBJECT);
            FaultFree.requireFinished(stage, subject, "An ordinary change was not finished.");
            fault.accept(stage, subject);
            stage.settle(history ->
                    history.events(Exited.class).count() > history.terms().attempts());
            if (play.is(Play.Kind.UPDATED)) {
                stage.stores().findPlaceholders();
            }
        });
    }

    private static void restart(Stage stage, Runnable how) {
        stage.note(new ConnectorRestarted());
        how.run();
    }

    private void delete(Stage stage, String subject) {
        stage.note(new RowsDeleted(subject, profile.layout().captured()));
        stage.stores().deleteRows(subject, profile.layout().captured());
    }

    private void update(Stage stage, String subject) {
        stage.note(new RowsUpdated(subject, profile.layout().captured()));
        stage.stores().updateRows(subject, profile.layout().captured());
    }
}
