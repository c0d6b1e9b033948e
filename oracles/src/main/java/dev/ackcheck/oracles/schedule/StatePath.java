package dev.ackcheck.oracles.schedule;

import dev.ackcheck.oracles.history.Event.StateSeen;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The values that a state takes for one message with no fault, from before the message to after it. */
public record StatePath(List<String> values) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d{1,20})?");

    private static final int MOST_STEPS = 1000;

    public static Map<String, StatePath> of(History history, String message) {
        return history.events(StateSeen.class, message)
                .collect(Collectors.groupingBy(
                        StateSeen::effect,
                        Collectors.collectingAndThen(
                                Collectors.mapping(StateSeen::value, Collectors.toList()), StatePath::new)));
    }

    public String end() {
        return values.get(values.size() - 1);
    }

    /**
     * How many applications a value stands for. Two commits can land between two looks, so it is the value that counts,
     * and not how often it changed.
     *
     * @param ended whether the state has been at its end before
     */
    public int applications(String value, boolean ended) {
        if (values.contains(value)) {
            return value.equals(end()) && values.size() > 1 ? 1 : 0;
        }
        double steps = (number(value) - number(values.get(0))) / (number(end()) - number(values.get(0)));
        if (steps > 1) {
            return (int) Math.max(2, Math.min(MOST_STEPS, Math.rint(steps)));
        }
        return ended ? 2 : 0;
    }

    /** No row counts as zero. */
    private static double number(String value) {
        return value.isEmpty() ? 0 : NUMBER.matcher(value).matches() ? Double.parseDouble(value) : Double.NaN;
    }
}
