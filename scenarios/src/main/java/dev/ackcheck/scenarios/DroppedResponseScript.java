package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Layers;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.runtime.spi.Hold;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** V307: apply a call, and then reset its connection or never answer. */
record DroppedResponseScript(Profile profile) {

    List<Scenario> plays() {
        return CallPlays.orNone(profile.calls().stream().flatMap(this::playsOn).toList());
    }

    /** Only the HTTP stand-in can keep silent and see its caller hang up. */
    private Stream<Scenario> playsOn(String effect) {
        Scenario reset = new Scenario.Scripted(Play.Kind.RESET.at(effect), stage -> drop(stage, effect, false));
        return new CallPlays(profile).isHttp(effect)
                ? Stream.of(
                        reset,
                        profile.ifItFits(
                                new Scenario.Scripted(
                                        Play.Kind.UNANSWERED.at(effect), stage -> drop(stage, effect, true)),
                                profile.limits().drain().quick(),
                                ", or lower limits.horizon"))
                : Stream.of(reset);
    }

    private void drop(Stage stage, String effect, boolean silent) {
        CallPlays.begin(stage);
        String subject = stage.message(Role.SUBJECT);
        int last = profile.callsBeforeLast(effect);
        Hold silence = new Hold();
        if (!silent) {
            silence.release();
        }
        if (new CallPlays(profile).isHttp(effect)) {
            stage.calls()
                    .script(subject, effect, call -> call == last ? new Reaction.Silence(silence) : Reaction.SERVE);
        } else {
            stage.effects().dropAnswer(subject, effect, last);
        }
        stage.enter(subject);
        stage.require(
                history -> history.has(AnswerHeld.class) || history.has(AnswerDropped.class),
                "The target did not make the call.");
        Predicate<History> calledAgain =
                history -> Layers.of(history, subject, effect).calls() > last + 1;
        Predicate<History> repeated = history -> new Work(history).applied(subject, effect) > last + 1;
        if (!profile.oneAtATime()) {
            // A key that is made of a whole batch changes when another message joins the retry.
            stage.enter(stage.message(Role.GOOD));
        }
        stage.await(
                "a second call, or a hang-up",
                profile.limits().drain(),
                calledAgain.or(history -> history.has(HungUp.class) || history.has(AnswerDropped.class)));
        if (!calledAgain.test(stage.history())) {
            silence.release();
        }
        // To Ackcheck the work is done, so nothing else would wait for a retry that the target keeps in memory.
        stage.await(
                "a second call",
                new CallPlays(profile).retryWindow(),
                calledAgain.or(history -> history.has(Rejected.class, subject)));
        stage.settleCalls(repeated);
    }
}
