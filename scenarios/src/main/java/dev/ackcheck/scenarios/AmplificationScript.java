package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Callee.CallLimit;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Layers;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** V306: fail one message's call for good, and let every layer that retries have its turn. */
record AmplificationScript(Profile profile) {
    private static final int FLOOD = 10;
    private static final Duration HANG = Duration.ofSeconds(3);

    List<Scenario> plays() {
        CallPlays calls = new CallPlays(profile);
        return calls.forEachSingleCall(effect -> Stream.concat(
                Stream.of(play(Play.Kind.FAIL.at(effect), Reaction.UNAVAILABLE)),
                calls.isHttp(effect)
                        ? Stream.of(
                                play(Play.Kind.RESET.at(effect), new Reaction.Reset()),
                                play(Play.Kind.UNANSWERED.at(effect), new Reaction.Hang(hang())))
                        : Stream.empty()));
    }

    private Scenario play(Play play, Reaction failure) {
        return new Scenario.Scripted(play, stage -> fail(stage, play.detail(), failure));
    }

    /** Once the verdict is certain, the play goes on a little, so that the report can give the whole product. */
    private void fail(Stage stage, String effect, Reaction failure) {
        int limit = profile.callees().calls();
        stage.note(new CallLimit(limit));
        CallPlays.begin(stage);
        String subject = CallPlays.failing(stage, Role.POISON, effect, CallPlays.always(failure));
        long patienceEnds = stage.millis() + profile.limits().drain().quick().toMillis();
        stage.settleCalls(history -> {
            Layers layers = Layers.of(history, subject, effect);
            return layers.calls() > (long) FLOOD * limit
                    || ((layers.calls() > limit || layers.retrying() > 1) && stage.millis() > patienceEnds);
        });
    }

    /** Short enough that the attempts of one delivery do not outlast its lease, which is V296's to play. */
    private Duration hang() {
        Lease lease = profile.control().lease();
        return lease == null
                ? HANG
                : Collections.min(List.of(HANG, lease.length().dividedBy(FLOOD)));
    }
}
