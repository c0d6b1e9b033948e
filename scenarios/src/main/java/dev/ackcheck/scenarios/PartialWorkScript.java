package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.util.List;

/** V308: fail each of a message's later effects once, when the earlier ones have applied. */
record PartialWorkScript(Profile profile) {
    List<Scenario> plays() {
        List<String> calls = profile.course().calls().keySet().stream()
                .filter(profile.calls()::contains)
                .toList();
        if (calls.isEmpty()) {
            return List.of(Scenario.notApplicable(Play.Kind.CONTROL.play(), "No effect can be made to fail."));
        }
        if (profile.effects().size() == 1 && profile.callsBeforeLast(calls.get(0)) == 0) {
            return List.of(Scenario.notApplicable(
                    Play.Kind.FAIL.at(calls.get(0)), "A message has only one effect that could apply again."));
        }
        // The last may be one that the target does not retry.
        return calls.stream()
                .skip(calls.size() > 1 ? 1 : 0)
                .<Scenario>map(effect -> new Scenario.Scripted(Play.Kind.FAIL.at(effect), stage -> fail(stage, effect)))
                .toList();
    }

    private void fail(Stage stage, String effect) {
        CallPlays.begin(stage);
        String subject = stage.message(Role.SUBJECT);
        if (profile.layout().rows().contains(effect)) {
            stage.effects().failOnce(List.of(subject), effect);
            stage.enter(subject);
        } else {
            failAfterSiblings(stage, subject, effect);
        }
        stage.require(
                history -> history.has(EffectFailed.class, subject),
                "The target did not make the call that was to fail.");
        stage.settleCalls(history -> new Work(history).repeated());
    }

    /** Effects that run side by side would otherwise apply before the failure or after it, by chance. */
    private void failAfterSiblings(Stage stage, String subject, String effect) {
        int last = profile.callsBeforeLast(effect);
        boolean http = new CallPlays(profile).isHttp(effect);
        Hold hold = http ? new Hold() : stage.effects().hold(subject, effect, last);
        if (http) {
            stage.calls()
                    .script(
                            subject,
                            effect,
                            call -> call == last
                                    ? new Reaction.Await(hold, () -> Reaction.UNAVAILABLE)
                                    : Reaction.SERVE);
        }
        stage.enter(subject);
        stage.require(
                history -> history.has(EffectHeld.class, subject),
                "The target did not make the call that was to fail.");
        stage.space(CallPlays.HEAD_START);
        stage.await(
                "its siblings",
                Window.fixed(profile.limits().settle(), WaitEnd.QUIET),
                history -> profile.effects().stream()
                        .allMatch(other -> new Work(history).missing(subject, other)
                                <= (other.name().equals(effect) ? 1 : 0)));
        if (!http) {
            stage.effects().failOnce(List.of(subject), effect);
        }
        hold.release();
    }
}
