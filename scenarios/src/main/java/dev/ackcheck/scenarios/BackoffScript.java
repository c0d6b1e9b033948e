package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.Blocked;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.Gaps;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** V305: fail the calls of many messages in one outage; and tell one caller when to come back. */
record BackoffScript(Profile profile) {
    private static final int CALLERS = 24;
    private static final int FAILURES = 4;
    private static final int MOST_ROUNDS = 6;
    // Failed in one instant, the callers would queue in the target, and that would pass for jitter.
    private static final Duration SPACING = Duration.ofMillis(15);
    private static final int RETRY_AFTER_SECONDS = 2;

    List<Scenario> plays() {
        return new CallPlays(profile)
                .forEachSingleCall(effect -> !new CallPlays(profile).isHttp(effect)
                        // A commit that lost a conflict is rightly tried again at once.
                        ? Stream.of(crowd(effect))
                                .filter(play -> !profile.layout().rows().contains(effect))
                        : Stream.of(
                                crowd(effect),
                                new Scenario.Scripted(
                                        Play.Kind.RETRY_AFTER_SECONDS.at(effect),
                                        stage -> throttle(stage, effect, false)),
                                profile.callees().grpc().contains(effect)
                                        ? Scenario.notApplicable(
                                                Play.Kind.RETRY_AFTER_DATE.at(effect),
                                                "gRPC's pushback has no date form.")
                                        : new Scenario.Scripted(
                                                Play.Kind.RETRY_AFTER_DATE.at(effect),
                                                stage -> throttle(stage, effect, true))));
    }

    private Scenario crowd(String effect) {
        Play play = Play.Kind.TOGETHER.at(effect);
        return profile.oneAtATime()
                ? profile.needsSeveral(play)
                : new Scenario.Scripted(play, stage -> together(stage, effect));
    }

    private void together(Stage stage, String effect) {
        CallPlays.begin(stage);
        stage.calls().measureNoise();
        long began = stage.millis();
        Duration budget =
                profile.limits().trial().at(stage.pace()).multipliedBy(3).dividedBy(4);
        for (int round = 1; round <= MOST_ROUNDS && failRound(stage, effect, budget); round++) {
            stage.settleCalls(history -> stage.millis() > began + budget.toMillis());
            Duration withAnother = Duration.ofMillis(stage.millis() - began)
                    .multipliedBy(round + 1L)
                    .dividedBy(round);
            if (withAnother.compareTo(budget) > 0
                    && (stage.millis() > began + budget.toMillis()
                            || Gaps.in(stage.history()).wantMore())) {
                stage.note(new Waited(
                        "the retries", profile.limits().trial().endAt(stage.pace()), stage.millis() - began));
                return;
            }
            Gaps gaps = Gaps.in(stage.history());
            if (!gaps.wantMore()) {
                if (!gaps.byRetry().isEmpty() && !gaps.atOnce() && gaps.grows() == Gaps.Sign.NO) {
                    failAlone(stage, effect);
                }
                return;
            }
        }
    }

    /** A backoff that all callers share is at its cap in a crowd, and shows its growth only to one. */
    private static void failAlone(Stage stage, String effect) {
        for (int grew = 0; grew < Gaps.LONE_CALLERS && Gaps.loneCallersThatBackOff(stage.history()) == grew; grew++) {
            CallPlays.passOne(stage);
            CallPlays.failing(stage, Role.POISON, effect, BackoffScript::outage);
            stage.settleCalls();
        }
    }

    /** Each enters once the one before has called, so that no queue builds up. Returns false if that is too slow. */
    private boolean failRound(Stage stage, String effect, Duration budget) {
        long began = stage.millis();
        for (int entered = 1; entered <= CALLERS; entered++) {
            String caller = stage.message(Role.SUBJECT);
            stage.calls().script(caller, effect, BackoffScript::outage);
            stage.enter(caller);
            boolean taken = stage.reaches(
                    "the first call",
                    Window.fixed(budget.dividedBy(2), WaitEnd.HORIZON),
                    history -> history.has(EffectFailed.class, caller) || endedUncalled(history, caller));
            Duration needed = Duration.ofMillis(stage.millis() - began)
                    .multipliedBy(CALLERS)
                    .dividedBy(entered);
            if (!taken || needed.compareTo(budget) > 0) {
                stage.note(new Blocked(
                        "The target takes few messages at a time, so %d of them would retry for about %d s. Raise limits.trial well above that."
                                .formatted(CALLERS, needed.toSeconds())));
                return false;
            }
            stage.space(SPACING);
        }
        return true;
    }

    private static Reaction outage(int call) {
        return call < FAILURES ? Reaction.UNAVAILABLE : Reaction.SERVE;
    }

    /** As behind a circuit breaker that has opened. */
    private static boolean endedUncalled(History history, String message) {
        return history.has(TriggerAnswered.class, message)
                || history.has(Acked.class, message)
                || history.has(Rejected.class, message);
    }

    /** A caller that waited long enough may only have such a wait of its own, so it is asked once more, for longer than that. */
    private void throttle(Stage stage, String effect, boolean asDate) {
        CallPlays.begin(stage);
        stage.calls().measureNoise();
        String subject = CallPlays.failing(
                stage,
                Role.SUBJECT,
                effect,
                call -> call == 0
                        ? new Reaction.Throttle(RETRY_AFTER_SECONDS + (asDate ? 1 : 0), asDate)
                        : call == 1 ? again(stage.history(), asDate) : Reaction.SERVE);
        stage.settleCalls(history -> cameBackAtOnce(history)
                || history.events(EffectApplied.class, subject)
                        .anyMatch(call -> call.effect().equals(effect)));
    }

    private Reaction again(History history, boolean asDate) {
        long[] attempts = Gaps.attemptsIn(history).values().iterator().next();
        long seconds = 2 * (attempts[1] - attempts[0]) / 1000 + 2;
        // The wait that it is told to keep must not pass for a stall.
        return seconds * 3 / 2 <= profile.limits().drain().patient().toSeconds()
                ? new Reaction.Throttle(seconds, asDate)
                : Reaction.SERVE;
    }

    private static boolean cameBackAtOnce(History history) {
        return Gaps.attemptsIn(history).values().stream()
                .anyMatch(attempts -> attempts.length > 1 && attempts[1] - attempts[0] < 1000);
    }
}
