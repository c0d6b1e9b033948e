package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The target's {@code limits} of the same names, as the windows that scripts wait in.
 *
 * @param horizon zero in a quick run
 * @param handling the longest that the control took over one message; zero before it has run
 */
public record PlayLimits(
        Duration horizon,
        Duration settle,
        Window drain,
        Duration grace,
        Window outage,
        Window trial,
        int backlog,
        long memory,
        Duration handling) {
    public PlayLimits after(Baseline control) {
        return new PlayLimits(horizon, settle, drain, grace, outage, trial, backlog, memory, control.handling());
    }

    /** Up to the horizon, or this long in a hurry. */
    Window horizon(Duration quick) {
        return upTo(horizon, quick);
    }

    /** For what a healthy target would have done by now. */
    Window patience() {
        return horizon(Collections.max(List.of(settle.multipliedBy(3), handling.multipliedBy(2))));
    }

    /** For work that is undone, which a target that sets {@code drain} has its own time for. */
    Window undone(Duration quick) {
        return upTo(horizon.isZero() ? horizon : drain.patient(), quick);
    }

    /** The same for a silence, which a first pass can conclude nothing from unless it sits it out whole, and so soon leaves to the patient play. */
    Window silence(Duration quick, Pace pace) {
        Window whole = undone(quick);
        Duration brief = patience().quick().multipliedBy(2);
        return pace == Pace.PROVISIONAL && quick.compareTo(whole.patient()) < 0 && brief.compareTo(quick) < 0
                ? new Window(brief, whole.patient(), whole.end())
                : whole;
    }

    /** A slow handler's own time comes on top, since the work may be taken up only as the horizon ends. */
    private Window upTo(Duration limit, Duration quick) {
        Duration patient = limit.isZero() || handling.compareTo(settle) < 0 ? limit : limit.plus(handling);
        return new Window(quick, Collections.max(List.of(quick, patient)), WaitEnd.HORIZON);
    }
}
