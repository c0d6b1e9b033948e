package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.oracles.schedule.Course;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges the fault-free run of an incident's message, which may well do other things than an ordinary one. */
public record Recording(History history, List<String> rows) {
    public Course course() {
        return Course.of(history, message(), rows);
    }

    private String message() {
        return history.sentAs(Role.SUBJECT).stream().findFirst().orElse("");
    }

    /**
     * Why no fault can be judged on this message, or nothing if one can.
     *
     * @param earlier what it did the first time, if this is the second
     */
    public Optional<Judgement> failure(@Nullable Course earlier) {
        return Inconclusive.spoiled(history)
                .or(() -> Inconclusive.gaveUp(history))
                .or(() -> oddity(earlier))
                .or(() -> history.has(Settled.class)
                        ? Optional.empty()
                        : because(
                                Cause.NOT_SETTLED,
                                "the target did not finish its work. If it is only slow, raise limits.horizon."));
    }

    private Optional<Judgement> oddity(@Nullable Course earlier) {
        String message = message();
        Course course = course();
        long deliveries = history.mostDeliveries(message);
        if (deliveries == 0) {
            return because(Cause.NEVER_DELIVERED, "the message never reached the target. Check its key and headers.");
        }
        if (deliveries > 1
                || history.has(Exited.class)
                || history.has(Rejected.class, message)
                || !history.has(Acked.class, message)) {
            return because(
                    Cause.NEVER_ACKED,
                    "the target did not simply handle and ack the message: it was delivered %d time(s), and applied %s. That may be the incident itself; the history shows each step."
                            .formatted(deliveries, course));
        }
        if (earlier != null
                && !(earlier.times().equals(course.times())
                        && earlier.calls().equals(course.calls())
                        && earlier.states().equals(course.states()))) {
            return because(
                    Cause.EFFECT_COUNT_OFF,
                    "the message applied %s, and in the next trial %s. If the target remembers it somewhere of its own, clear that in setup."
                            .formatted(earlier, course));
        }
        if (!new Work(history).begun(message)) {
            return because(
                    Cause.EFFECT_NOT_MATCHED,
                    "the message was acked, but no effect bore its id, " + message
                            + ". Either the target drops it, which may be the incident itself, or --id and --key must name what its effects carry.");
        }
        return Optional.empty();
    }

    private static Optional<Judgement> because(Cause cause, String what) {
        return Optional.of(Judgement.inconclusive(cause, "With no fault, " + what));
    }
}
