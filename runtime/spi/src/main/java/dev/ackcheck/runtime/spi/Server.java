package dev.ackcheck.runtime.spi;

import dev.ackcheck.oracles.Cause;
import java.time.Duration;
import java.util.concurrent.Callable;
import org.awaitility.core.ConditionTimeoutException;
import org.awaitility.core.TerminalFailureException;

/** A launched server process or container. */
public interface Server extends AutoCloseable {
    /** The name of the one that runs it. */
    String provider();

    default Duration startLimit() {
        return Duration.ofMinutes(2);
    }

    boolean alive();

    String lastOutput();

    /** Freezes it. Its connections stay open, and what they carry waits in the kernel. */
    void pause();

    void resume();

    /** Shuts it down in good order, and keeps its data. */
    void stop();

    /** Launches it again after a stop, on the same ports. */
    void restart();

    @Override
    void close();

    /** Waits until the probe, which may throw meanwhile, says that it serves. */
    default void awaitServing(String label, Callable<Boolean> probe) {
        try {
            Waiting.soon()
                    .pollInterval(Duration.ofMillis(50))
                    .atMost(startLimit())
                    .ignoreExceptionsMatching(failure -> !(failure instanceof InterruptedException))
                    .failFast(() -> !alive())
                    .until(probe);
        } catch (TerminalFailureException | ConditionTimeoutException e) {
            throw new Obstacle(
                    Cause.BROKER_UNAVAILABLE,
                    label + " did not start. Check broker.config and broker.version. Its last output:\n"
                            + lastOutput());
        }
    }
}
