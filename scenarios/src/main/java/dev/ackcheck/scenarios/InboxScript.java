package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.schedule.Fault;
import dev.ackcheck.oracles.schedule.Schedule;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** V303: strike on each side of an effect that an inbox or a lock is there to guard. */
record InboxScript(Profile profile) {
    List<Scenario> plays() {
        if (profile.layout().inbox().isEmpty() && !profile.layout().has(Layout.Trait.REDIS)) {
            return List.of(
                    Scenario.notApplicable(
                            Play.Kind.LOST_ACK.play(),
                            "The target keeps no note of a message beside its effects, and has no redis. If it does, name it in its database's inbox."));
        }
        if (profile.holdableEffects().isEmpty()) {
            return List.of(Scenario.blocked(
                    Play.Kind.LOST_ACK.play(), "No effect can be held. Declare an sql or http effect."));
        }
        String first = profile.course().calls().keySet().stream()
                .filter(profile.holdableEffects()::contains)
                .findFirst()
                .orElseThrow();
        return Stream.of(
                        profile.holdableEffects().stream()
                                .map(effect ->
                                        play(Play.Kind.HOLD.at(effect), atLastCall(Fault.Kind.KILL_BEFORE, effect))),
                        profile.calls().stream()
                                .map(effect ->
                                        play(Play.Kind.AFTER.at(effect), atLastCall(Fault.Kind.KILL_AFTER, effect))),
                        Stream.of(
                                play(Play.Kind.LOST_ACK.play(), Fault.at(Fault.Kind.LOST_ACK, Fault.Step.ACK)),
                                play(
                                        Play.Kind.RACE.play(),
                                        new Fault(Fault.Kind.SECOND_COPY, Fault.Step.EFFECT, first, 1)),
                                expiryPlay()))
                .flatMap(Function.identity())
                .toList();
    }

    private Fault atLastCall(Fault.Kind kind, String effect) {
        return new Fault(kind, Fault.Step.EFFECT, effect, profile.callsBeforeLast(effect) + 1);
    }

    private Scenario play(Play play, Fault fault) {
        return new ScheduleScript(profile, new Schedule(List.of(fault), 0, 0, null)).play(play);
    }

    private Scenario expiryPlay() {
        if (!profile.layout().has(Layout.Trait.INBOX_EXPIRES)
                || profile.layout().inbox().isEmpty()) {
            return Scenario.notApplicable(Play.Kind.KEY_EXPIRED.play(), "The database's inbox gives no ttl.");
        }
        return profile.secondPublishIsDuplicate()
                ? new Scenario.Scripted(Play.Kind.KEY_EXPIRED.play(), this::expire)
                : Scenario.notApplicable(Play.Kind.KEY_EXPIRED.play(), DuplicateReplayScript.BROKER_IDENTITY);
    }

    /** No clock is faked: the key is removed as the target's own clean-up would remove it. */
    private void expire(Stage stage) {
        stage.start();
        String subject = stage.message(Role.SUBJECT);
        stage.send(List.of(subject));
        FaultFree.requireFinished(stage, subject, "The first copy was not finished.");
        stage.awaitQuiet();
        if (stage.stores().deleteRows(subject, profile.layout().inbox())) {
            stage.note(new RowsDeleted(subject, profile.layout().inbox()));
            stage.send(List.of(subject));
            stage.settle();
        }
    }
}
