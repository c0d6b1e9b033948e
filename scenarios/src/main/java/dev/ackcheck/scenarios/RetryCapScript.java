package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Layers;
import java.util.List;
import java.util.stream.Stream;

/** V304: fail one message's call for good, permanently or transiently. */
record RetryCapScript(Profile profile) {
    private static final int LOW_SEVERITY_ATTEMPTS = 3;

    List<Scenario> plays() {
        return new CallPlays(profile)
                .forEachSingleCall(effect -> Stream.of(
                        permanent(400, effect),
                        permanent(422, effect),
                        transientFailure(Plays.STATUS + "503-", effect, Reaction.UNAVAILABLE),
                        transientFailure(Plays.RESET, effect, new Reaction.Reset())));
    }

    private Scenario permanent(int status, String effect) {
        return play(Plays.STATUS + status + "-", effect, new Reaction.Fail(status), LOW_SEVERITY_ATTEMPTS);
    }

    private Scenario transientFailure(String name, String effect, Reaction failure) {
        return play(name, effect, failure, profile.callees().attempts());
    }

    private static Scenario play(String name, String effect, Reaction failure, int most) {
        return new Scenario.Scripted(name + effect, stage -> {
            CallPlays.begin(stage);
            String subject = CallPlays.failing(stage, Role.POISON, effect, CallPlays.always(failure));
            stage.calls().settle(history -> Layers.of(history, subject, effect).calls() > most);
        });
    }
}
