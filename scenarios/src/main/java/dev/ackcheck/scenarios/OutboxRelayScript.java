package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.CommitHeld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.OutboxIs;
import dev.ackcheck.oracles.history.Event.PublishWithheld;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Overtaking;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** V301: disturb what carries events from an outbox table to the broker. */
record OutboxRelayScript(Profile profile) {
    private static final int RELAYS = 4;

    List<Scenario> plays() {
        Layout layout = profile.layout();
        if (layout.outbox().isEmpty() || layout.events().isEmpty()) {
            return List.of(
                    Scenario.notApplicable(
                            Play.Kind.BEFORE_MARK.play(),
                            "No publishes effect was seen to come from a table that the target polls. If one does, name it in its database's outbox."));
        }
        String event = layout.events().get(0);
        return List.of(
                play(Play.Kind.BEFORE_MARK.play(), stage -> killBeforeMark(stage, event)),
                play(Play.Kind.PAUSED.at(event), stage -> DualWriteScript.dropPublish(stage, profile, event)),
                play(Play.Kind.CUT_OFF.play(), stage -> cutOff(stage, event)),
                keyed(
                        Play.Kind.BACKLOG.play(),
                        () -> play(Play.Kind.BACKLOG.play(), stage -> updateInBacklog(stage, event))),
                keyed(Play.Kind.TWO_UPDATES.play(), () -> twoUpdatesPlay(event)),
                layout.triggered() && !layout.has(Layout.Trait.SQL_TRIGGER)
                        ? play(Play.Kind.LATE_COMMIT.play(), this::commitLate)
                        : Scenario.blocked(
                                Play.Kind.LATE_COMMIT.play(),
                                "Add an http or command trigger, so that the target writes two events at once."));
    }

    private Scenario keyed(Play play, Supplier<Scenario> scenario) {
        return profile.layout().triggered() && profile.layout().has(Layout.Trait.KEYED_TRIGGER)
                ? scenario.get()
                : Scenario.blocked(play, "Give the trigger the aggregate's id as ${key}, or in SQL as :key.");
    }

    private Scenario twoUpdatesPlay(String event) {
        return profile.layout().has(Layout.Trait.RELAY_MULTIPLIES)
                ? play(Play.Kind.TWO_UPDATES.play(), stage -> updateTwice(stage, event))
                : Scenario.blocked(
                        Play.Kind.TWO_UPDATES.play(),
                        "Four relays cannot share a fixed port. Use ${port}, or list the relay under processes.");
    }

    private Scenario play(Play play, Consumer<Stage> script) {
        return profile.ifItFits(
                new Scenario.Scripted(play, stage -> {
                    stage.note(new OutboxIs(profile.layout().outbox()));
                    stage.start();
                    FaultFree.passOne(stage);
                    // Else a consumer's commit for that message may be the one that a play holds.
                    stage.await(
                            "the acks of the first message",
                            Window.fixed(profile.limits().patience().quick(), WaitEnd.QUIET),
                            history -> history.events(Delivered.class)
                                    .allMatch(taken -> history.has(Acked.class, taken.message())));
                    script.accept(stage);
                }),
                profile.limits().drain().quick(),
                ", or lower limits.horizon");
    }

    /** The publish is held first, so that the mark cannot slip through before its own hold is in place. */
    private void killBeforeMark(Stage stage, String event) {
        String subject = stage.message(Role.SUBJECT);
        Hold publish = stage.effects().holdFirst(subject, event);
        stage.enter(subject);
        stage.require(history -> history.has(EffectHeld.class, subject), "The publish to hold never came.");
        Hold marks = stage.stores().holdAllCommits();
        publish.release();
        stage.require(history -> new Work(history).applied(subject, event) > 0, "The event did not reach the broker.");
        stage.await("the relay's mark", profile.limits().patience(), history -> history.has(CommitHeld.class));
        DualWriteScript.restart(stage, marks);
        stage.await("the event, sent again", profile.limits().drain(), history -> history.since(Released.class)
                .has(EffectArrived.class, subject));
        stage.settle();
    }

    /** The relay lives to see its publish fail. */
    private void cutOff(Stage stage, String event) {
        Hold publishes = stage.effects().holdPublishes(event);
        String subject = stage.message(Role.SUBJECT);
        stage.enter(subject);
        stage.require(history -> history.has(PublishWithheld.class), "The target did not try to publish.");
        stage.cutConnections();
        stage.note(new Released());
        publishes.release();
        stage.settle();
    }

    /** While the relay waits on another event, both updates gather for its next look. */
    private void updateInBacklog(Stage stage, String event) {
        String other = stage.message(Role.GOOD);
        Hold publish = stage.effects().holdFirst(other, event);
        stage.enter(other);
        stage.require(history -> history.has(EffectHeld.class, other), "The publish to hold never came.");
        String first = stage.message(Role.SUBJECT);
        for (String update : List.of(first, stage.odd().update(first))) {
            stage.enter(update);
            if (!stage.reaches(
                    "the trigger's answer",
                    profile.limits().patience(),
                    history -> history.has(TriggerAnswered.class, update))) {
                stage.note(new Withdrawn("A trigger waits for the broker, so no backlog gathers."));
                return;
            }
        }
        stage.note(new Released());
        publish.release();
        stage.settle();
    }

    private void updateTwice(Stage stage, String event) {
        IntStream.range(1, RELAYS).forEach(relay -> stage.startRelay());
        String first = stage.message(Role.SUBJECT);
        Hold publish = stage.effects().holdFirst(first, event);
        stage.enter(first);
        stage.require(history -> history.has(EffectHeld.class, first), "The publish to hold never came.");
        overtake(stage, stage.odd().update(first), publish, Overtaking::rivalHadItsTurn);
    }

    private void commitLate(Stage stage) {
        String first = stage.message(Role.SUBJECT);
        Hold commit = stage.stores().holdCommitsOf(first, profile.layout().outbox());
        stage.enter(first);
        stage.require(history -> history.has(CommitHeld.class), "The commit to hold never came.");
        overtake(stage, stage.message(Role.SUBJECT), commit, Overtaking::relayHadItsTurn);
    }

    /** A sound design keeps the second waiting, so its event need not come. */
    private void overtake(Stage stage, String second, Hold first, Predicate<Overtaking> hadItsTurn) {
        stage.enter(second);
        if (comesUnlessLockedOut(stage, history -> new Overtaking(history, second).committed())) {
            stage.stores().watchAfresh();
            if (comesUnlessLockedOut(stage, history -> hadItsTurn.test(new Overtaking(history, second)))) {
                stage.await("the second event", profile.limits().patience(), history -> new Work(history).done(second));
            }
        }
        // Time for a relay to note how far it has got.
        stage.awaitQuiet();
        stage.note(new Released());
        first.release();
        stage.require(
                history -> history.sentAs(Role.SUBJECT).stream()
                        .allMatch(subject -> history.has(TriggerAnswered.class, subject)),
                "A trigger got no answer.");
        stage.settle();
    }

    /** Without a lock to explain it, a step that is missing may only be slow. */
    private boolean comesUnlessLockedOut(Stage stage, Predicate<History> step) {
        return stage.reaches(
                        "the second event's next step",
                        Window.fixed(profile.limits().patience().quick(), WaitEnd.QUIET),
                        step)
                || (!stage.stores().lockAwaited()
                        && stage.reaches(
                                "the second event's next step", profile.limits().drain(), step));
    }
}
