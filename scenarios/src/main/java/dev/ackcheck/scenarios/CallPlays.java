package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Triggered;
import dev.ackcheck.oracles.history.Work;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;

/** What the scripts on retries and deadlines share. */
record CallPlays(Profile profile) {
    /** Long enough for an ack that was sent before a call to be seen before that call's answer. */
    static final Duration HEAD_START = Duration.ofMillis(250);

    /** The judged effects that the stand-in serves. */
    List<String> effects() {
        return profile.callees().effects().stream()
                .filter(profile.calls()::contains)
                .toList();
    }

    boolean isHttp(String effect) {
        return profile.callees().effects().contains(effect);
    }

    /** For a retry that the target may keep in memory. */
    Window retryWindow() {
        return profile.limits().horizon(profile.limits().settle().multipliedBy(10));
    }

    /** With mails and commits. Where attempts are counted, two calls of one message must be a retry. */
    List<Scenario> forEachSingleCall(Function<String, Stream<Scenario>> plays) {
        return orNone(profile.calls().stream()
                .filter(effect -> isHttp(effect) || profile.callsBeforeLast(effect) == 0)
                .flatMap(
                        effect -> profile.callsBeforeLast(effect) == 0
                                ? plays.apply(effect)
                                : Stream.of(
                                        Scenario.blocked(
                                                Play.Kind.FAIL.at(effect),
                                                "A message makes several calls that match \"" + effect
                                                        + "\", so a retry cannot be told from the next. Narrow its pattern to one call.")))
                .toList());
    }

    /** For a target whose only calls are of kinds that the oracle leaves alone. */
    static List<Scenario> orNone(List<Scenario> plays) {
        return plays.isEmpty()
                ? List.of(Scenario.notApplicable(
                        Play.Kind.CONTROL.play(), "No effect is a call that can be made to fail so."))
                : plays;
    }

    /** A target that is still loading and connecting has other timings than one at work. */
    static void begin(Stage stage) {
        stage.start();
        passOne(stage);
    }

    /** It waits for no ack, which may come on a timer. */
    static void passOne(Stage stage) {
        String first = stage.message(Role.GOOD);
        stage.enter(first);
        stage.require(
                history -> new Work(history).done(first)
                        && (!history.has(Triggered.class) || FaultFree.succeeded(history, first)),
                "An ordinary message did not go through.");
    }

    static IntFunction<Reaction> always(Reaction failure) {
        return call -> call == 0 ? new Reaction.Delay(HEAD_START, failure) : failure;
    }

    /** Gives the target one message whose calls get these reactions, and waits for the first to fail. */
    static String failing(Stage stage, Role role, String effect, IntFunction<Reaction> reactions) {
        String subject = stage.message(role);
        stage.calls().script(subject, effect, reactions);
        stage.enter(subject);
        stage.require(
                history -> history.has(EffectFailed.class, subject),
                "The target did not make the call that was to fail.");
        return subject;
    }
}
