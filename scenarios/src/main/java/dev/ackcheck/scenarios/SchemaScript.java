package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Work;
import java.util.List;

/** schema: send a message with a field that the target does not know. */
record SchemaScript(Profile profile) {
    List<Scenario> plays() {
        return List.of(new Scenario.Scripted(Play.Kind.UNKNOWN_FIELD.play(), this::extend));
    }

    private void extend(Stage stage) {
        stage.start();
        FaultFree.warmUp(stage, profile);
        String subject = stage.odd().extended();
        stage.send(List.of(subject));
        stage.settle(history -> Attempts.keepsComingBack(subject, history) && !new Work(history).done(subject));
    }
}
