package dev.ackcheck.run;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Mishap;
import dev.ackcheck.reports.ScheduleFile;
import dev.ackcheck.spec.Incident;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code reproduce}, {@code explore} and {@code replay} ask of one target. */
public sealed interface Inquiry {
    /**
     * A search for the faults behind an incident.
     *
     * @param sought null for a duplicate or a loss
     * @param budget how long to try pairs of faults
     */
    record Reproduce(@Nullable Incident incident, @Nullable Symptom sought, Duration budget, Set<Mishap> without)
            implements Inquiry {}

    record Explore(Duration budget) implements Inquiry {}

    record Replay(ScheduleFile saved, int times) implements Inquiry {}
}
