package dev.ackcheck.run;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.spec.Incident;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What {@code reproduce} and {@code replay} ask of one target. */
public sealed interface Inquiry {
    /**
     * A search for the faults behind an incident.
     *
     * @param sought null for a duplicate or a loss
     * @param budget how long to try pairs of faults
     */
    record Reproduce(@Nullable Incident incident, @Nullable Symptom sought, Duration budget) implements Inquiry {}

    record Replay(ScheduleFile saved, int times) implements Inquiry {}
}
