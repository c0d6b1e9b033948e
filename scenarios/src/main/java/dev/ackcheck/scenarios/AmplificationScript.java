package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Callee.CallLimit;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Layers;
import java.util.List;
import java.util.stream.Stream;

/** V306: fail one message's call for good, and let every layer that retries have its turn. */
record AmplificationScript(Profile profile) {
    private static final int FLOOD = 10;

    List<Scenario> plays() {
        return new CallPlays(profile)
                .forEachSingleCall(effect ->
                        Stream.of(new Scenario.Scripted(Play.Kind.FAIL.at(effect), stage -> fail(stage, effect))));
    }

    /** Once the verdict is certain, the play goes on a little, so that the report can give the whole product. */
    private void fail(Stage stage, String effect) {
        int limit = profile.callees().calls();
        stage.note(new CallLimit(limit));
        CallPlays.begin(stage);
        String subject = CallPlays.failing(stage, Role.POISON, effect, CallPlays.always(Reaction.UNAVAILABLE));
        long patienceEnds = stage.millis() + profile.limits().drain().quick().toMillis();
        stage.settleCalls(history -> {
            Layers layers = Layers.of(history, subject, effect);
            return layers.calls() > (long) FLOOD * limit
                    || ((layers.calls() > limit || layers.retrying() > 1) && stage.millis() > patienceEnds);
        });
    }
}
