package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Called;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** Sends or triggers one message of a target of which little is known, to see what it does. */
public record ScoutingScript(String queue, Duration settle, boolean triggered) implements Consumer<Stage> {
    /** Past the five seconds of Kafka's automatic commit, which names the group. */
    private static final int SETTLES_FOR_AN_ACK = 8;

    @Override
    public void accept(Stage stage) {
        stage.start();
        if (triggered) {
            String message = stage.trigger(Role.GOOD);
            stage.await(
                    "the trigger's answer",
                    stage.limits().drain(),
                    history -> history.has(TriggerAnswered.class, message));
            stage.awaitQuiet();
        } else if (stage.reaches(
                "a subscription", Window.fixed(settle, WaitEnd.QUIET), history -> history.events(Subscribed.class)
                        .anyMatch(read -> read.destination().equals(queue)))) {
            String message = stage.message(Role.GOOD);
            stage.send(List.of(message));
            stage.await(
                    "an ack",
                    Window.fixed(settle.multipliedBy(SETTLES_FOR_AN_ACK), WaitEnd.QUIET),
                    history -> history.has(Acked.class, message)
                            || history.has(Rejected.class, message)
                            || history.has(Exited.class)
                            || history.events(Called.class).anyMatch(call -> !call.stubbed()));
            stage.awaitQuiet();
        }
    }
}
