package dev.ackcheck.trial.journal;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.spec.Deadline;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Trigger;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The deadlines of one trial's messages. One that was given no budget has a generous one. */
public final class Deadlines {
    private static final Duration GENEROUS = Duration.ofHours(1);

    private record Budget(Duration length, Instant end) {
        static Budget fromNow(Duration length) {
            return new Budget(length, Instant.now().plus(length));
        }
    }

    private final Map<String, Budget> budgets = new ConcurrentHashMap<>();
    private final Budget generous;
    private final @Nullable Deadline ofMessage;
    private final @Nullable Deadline ofTrigger;

    Deadlines(Target target) {
        generous = Budget.fromNow(GENEROUS.plus(target.limits().trial(false)));
        ofMessage = target.consumes() == null ? null : target.consumes().deadline();
        ofTrigger = target.trigger() instanceof Trigger.Http http ? http.deadline() : null;
    }

    void give(String message, Duration budget) {
        budgets.put(message, Budget.fromNow(budget));
    }

    /** A message's placeholders, with that of its deadline. */
    Map<String, String> forMessage(Map<String, String> values) {
        return addedTo(values, ofMessage);
    }

    Map<String, String> forTrigger(Map<String, String> values) {
        return addedTo(values, ofTrigger);
    }

    private Map<String, String> addedTo(Map<String, String> values, @Nullable Deadline form) {
        if (form == null) {
            return values;
        }
        Budget budget = budgets.getOrDefault(requireNonNull(values.get("id")), generous);
        Map<String, String> all = new HashMap<>(values);
        all.put(
                Deadline.VALUE,
                Long.toString(
                        form.absolute()
                                ? budget.end().toEpochMilli()
                                : budget.length().toMillis()));
        return all;
    }

    /** The milliseconds that a call's deadline leaves; null if it is no number. */
    public static @Nullable Long remaining(Deadline form, String value) {
        try {
            return (long) Double.parseDouble(value) - (form.absolute() ? System.currentTimeMillis() : 0);
        } catch (NumberFormatException missing) {
            return null;
        }
    }
}
