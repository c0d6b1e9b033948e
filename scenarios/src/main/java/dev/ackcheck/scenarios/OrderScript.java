package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.Versions;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Due;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;

/** V294: send the versions of one key in order, and fail one of the first. */
record OrderScript(Profile profile) {
    private static final int VERSIONS = 100;
    private static final int BEFORE_FAILURE = 2;
    private static final Duration COUNTING = Duration.ofMillis(50);

    List<Scenario> plays() {
        if (profile.oneAtATime()) {
            return List.of(profile.needsSeveral(Play.Kind.IN_A_BATCH.play()));
        }
        if (profile.calls().isEmpty()) {
            return List.of(Scenario.blocked(
                    Play.Kind.IN_A_BATCH.play(),
                    "No effect can be made to fail. Declare an http, sql or state effect."));
        }
        return profile.calls().stream()
                .map(call -> profile.ifItFits(
                        new Scenario.Scripted(Play.Kind.FAIL.at(call), stage -> failOnce(stage, call)),
                        profile.control().pace().multipliedBy(states().isEmpty() ? VERSIONS : 2 * VERSIONS),
                        ""))
                .toList();
    }

    private List<String> states() {
        return profile.calls().stream()
                .filter(profile.course().states()::containsKey)
                .toList();
    }

    private void failOnce(Stage stage, String effect) {
        stage.start();
        String reference = states().isEmpty() ? null : oneAtATime(stage, series(stage, Role.GOOD), VERSIONS);
        List<String> versions = series(stage, Role.SUBJECT);
        List<String> steps = profile.holdableEffects().stream()
                .filter(name -> !states().contains(name))
                .toList();
        stage.note(new Versions(versions, steps, reference));
        oneAtATime(stage, versions, BEFORE_FAILURE);
        String third = versions.get(BEFORE_FAILURE);
        boolean state = states().contains(effect);
        // A write that names only the key is taken for the first version's.
        stage.effects().failOnce(state ? List.of(versions.get(0), third) : List.of(third), effect);
        Hold retry = state ? new Hold() : stage.effects().holdFirst(third, effect);
        long since = stage.history().entries().size();
        stage.send(versions.subList(BEFORE_FAILURE, VERSIONS));
        stage.require(history -> history.has(EffectFailed.class), "The call to fail never came.");
        Predicate<History> overtaken =
                history -> new Work(history).applied(versions.get(BEFORE_FAILURE + 1), effect) > 0;
        // A quick retry must not win a race that the target does nothing to win.
        if (!state
                && stage.reaches(
                        "the retry",
                        profile.limits().patience(),
                        history -> history.has(EffectHeld.class, third) || overtaken.test(history))) {
            stage.await(
                    "a later version",
                    profile.withinLease(
                            profile.limits().horizon(profile.limits().settle())),
                    overtaken.or(history -> history.has(EffectDiscarded.class, third)));
        }
        retry.release();
        // A version that is not seen again may be backing off in the target's memory.
        stage.await(
                "the failed version",
                profile.limits().drain(),
                history -> cameAgain(history.after(since), third, effect));
        stage.settle();
    }

    private boolean cameAgain(History recent, String third, String effect) {
        History sequel = recent.since(EffectFailed.class);
        return sequel.has(EffectArrived.class, third)
                || sequel.has(Rejected.class, third)
                || sequel.has(Delivered.class, third)
                || sequel.has(Published.class, third)
                || recent.events(EffectArrived.class)
                                .filter(call -> call.effect().equals(effect))
                                .count()
                        > (VERSIONS - BEFORE_FAILURE) * (profile.callsBeforeLast(effect) + 1L)
                                - (profile.layout().rows().contains(effect) ? 1 : 0);
    }

    private List<String> series(Stage stage, Role role) {
        List<String> versions = stage.odd().versions(role, VERSIONS);
        // A state is the key's, and no one version's.
        profile.course()
                .states()
                .keySet()
                .forEach(state -> versions.forEach(version -> stage.note(new Due(version, state, 0))));
        return versions;
    }

    private String oneAtATime(Stage stage, List<String> versions, int count) {
        for (String version : versions.subList(0, count)) {
            long since = stage.history().entries().size();
            stage.send(List.of(version));
            stage.require(
                    history -> new Work(history).done(version)
                            && states().stream().allMatch(state -> committed(history.after(since), state)),
                    "With no fault, a version was not finished.");
            if (!states().isEmpty()) {
                stage.await("the state", Window.fixed(COUNTING, WaitEnd.QUIET), history -> history.after(since)
                        .since(EffectArrived.class)
                        .has(StateSeen.class));
            }
        }
        return versions.get(0);
    }

    private boolean committed(History recent, String state) {
        return recent.events(EffectArrived.class)
                        .filter(commit -> commit.effect().equals(state))
                        .count()
                > profile.callsBeforeLast(state);
    }
}
