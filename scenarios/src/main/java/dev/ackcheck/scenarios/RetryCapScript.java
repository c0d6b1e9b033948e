package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Layers;
import java.util.List;
import java.util.stream.Stream;

/** V304: fail one message's call for good, permanently or transiently. */
record RetryCapScript(Profile profile) {
    private static final int LOW_SEVERITY_ATTEMPTS = 3;

    List<Scenario> plays() {
        int attempts = profile.callees().attempts();
        return new CallPlays(profile)
                .forEachSingleCall(effect -> !new CallPlays(profile).isHttp(effect)
                        ? inItsOwnProtocol(effect, attempts)
                        : Stream.of(
                                play(Play.Kind.STATUS_400.at(effect), new Reaction.Fail(400), LOW_SEVERITY_ATTEMPTS),
                                play(Play.Kind.STATUS_422.at(effect), new Reaction.Fail(422), LOW_SEVERITY_ATTEMPTS),
                                play(Play.Kind.STATUS_503.at(effect), Reaction.UNAVAILABLE, attempts),
                                play(Play.Kind.RESET.at(effect), new Reaction.Reset(), attempts)));
    }

    /** A mail has a permanent error. A commit's would be the target's own mistake. */
    private Stream<Scenario> inItsOwnProtocol(String effect, int attempts) {
        Scenario passing = play(Play.Kind.FAIL.at(effect), Reaction.UNAVAILABLE, attempts);
        return profile.layout().rows().contains(effect)
                ? Stream.of(passing)
                : Stream.of(play(Play.Kind.REFUSED.at(effect), new Reaction.Fail(400), LOW_SEVERITY_ATTEMPTS), passing);
    }

    private static Scenario play(Play play, Reaction failure, int most) {
        String effect = play.detail();
        return new Scenario.Scripted(play, stage -> {
            CallPlays.begin(stage);
            String subject = CallPlays.failing(stage, Role.POISON, effect, CallPlays.always(failure));
            stage.settleCalls(history -> Layers.of(history, subject, effect).calls() > most);
        });
    }
}
