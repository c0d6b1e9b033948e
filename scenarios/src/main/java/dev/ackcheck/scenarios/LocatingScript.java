package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import java.util.function.Consumer;

/** No fault: takes a JVM's thread dump at rest, and another while an effect is held. */
public record LocatingScript(String effect) implements Consumer<Stage> {
    @Override
    public void accept(Stage stage) {
        stage.start();
        FaultFree.finishOne(stage);
        stage.dumpThreads();
        String message = stage.message(Role.GOOD);
        stage.effects().hold(message, effect, 0);
        stage.send(List.of(message));
        stage.require(history -> history.has(EffectHeld.class, message), "The call to hold never came.");
        stage.dumpThreads();
    }
}
