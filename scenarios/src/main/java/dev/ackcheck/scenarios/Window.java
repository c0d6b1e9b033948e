package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * How long a wait may last if the target does nothing.
 *
 * @param quick in a quick trial and in a first pass
 * @param end what it means when the patient length runs out
 */
public record Window(Duration quick, Duration patient, WaitEnd end) {
    /** For a wait that production itself would end, and that is as long at any pace. */
    static Window fixed(Duration length, WaitEnd end) {
        return new Window(length, length, end);
    }

    Duration at(Pace pace) {
        return pace == Pace.PATIENT ? patient : quick;
    }

    WaitEnd endAt(Pace pace) {
        boolean shortened = pace == Pace.QUICK ? end == WaitEnd.HORIZON : at(pace).compareTo(patient) < 0;
        return shortened ? WaitEnd.CUT_SHORT : end;
    }

    /** The same, unless production would end it sooner. */
    Window atMost(Duration limit, WaitEnd why) {
        return limit.compareTo(patient) >= 0 ? this : new Window(Collections.min(List.of(quick, limit)), limit, why);
    }

    Window plus(Duration more) {
        return new Window(quick.plus(more), patient.plus(more), end);
    }

    Window dividedBy(int parts) {
        return new Window(quick.dividedBy(parts), patient.dividedBy(parts), end);
    }
}
