package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Event.Connected;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.Withdrawn;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.function.Predicate;

/** Takes a target to its second connection to the broker, where all that held on the first must hold again. */
final class SecondConnection {
    // Whether it ever comes back is for resume to judge, so no play waits long for it.
    private static final Duration LIMIT = Duration.ofSeconds(8);

    private SecondConnection() {}

    /** Starts the target. Returns false, with the play withdrawn, unless the same process is at work again after the cut. */
    static boolean reach(Stage stage) {
        stage.start();
        FaultFree.passOne(stage);
        stage.cutConnections();
        Window window = Window.fixed(LIMIT, WaitEnd.QUIET);
        Predicate<History> exited = history -> history.has(Exited.class);
        stage.await("a second connection", window, exited.or(history -> history.since(ConnectionsCut.class)
                .has(Connected.class)));
        if (!exited.test(stage.history())) {
            stage.awaitQuiet();
            String probe = stage.message(Role.GOOD);
            stage.enter(probe);
            Predicate<History> failed = exited.or(
                    history -> history.has(TriggerAnswered.class, probe) && !FaultFree.succeeded(history, probe));
            if (stage.reaches("work on it", window, failed.or(history -> FaultFree.through(history, probe)))
                    && !failed.test(stage.history())) {
                return true;
            }
        }
        stage.note(new Withdrawn(
                exited.test(stage.history())
                        ? "The target exits when its connection breaks, so it has no second one."
                        : "The target was not at work on a second connection within " + LIMIT.toSeconds() + " s."));
        return false;
    }
}
