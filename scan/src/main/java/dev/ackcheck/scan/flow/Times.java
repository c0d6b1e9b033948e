package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Words;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** Lengths of time, as each language writes them. */
final class Times {
    private Times() {}

    /** The milliseconds in a unit such as {@code Second}, {@code ofMinutes} or {@code ms}. */
    static OptionalDouble unit(String name) {
        String word = Words.plain(name).replaceFirst("^(of|from)", "");
        return switch (word) {
            case "ms", "millis", "millisecond", "milliseconds" -> OptionalDouble.of(1);
            case "s", "second", "seconds" -> OptionalDouble.of(1000);
            case "m", "minute", "minutes" -> OptionalDouble.of(60_000);
            case "h", "hour", "hours" -> OptionalDouble.of(3_600_000);
            case "d", "day", "days" -> OptionalDouble.of(86_400_000);
            default -> OptionalDouble.empty();
        };
    }

    static Value of(double millis, Location place) {
        Value value = Value.of(millis, place);
        value.duration = true;
        return value;
    }

    /** {@code Duration.ofSeconds(5)}, {@code 5.seconds} and {@code timedelta(seconds=5)}. */
    static Optional<Value> call(String name, Value receiver, Arguments arguments) {
        if (Words.is(name, "timedelta|from") && arguments.named().size() == 1) {
            Map.Entry<String, Value> only =
                    arguments.named().entrySet().iterator().next();
            return times(only.getValue(), only.getKey());
        }
        return name.length() < 3
                ? Optional.empty()
                : times(arguments.first().present() ? arguments.first() : receiver, name);
    }

    private static Optional<Value> times(Value count, String unit) {
        return count.number().isPresent() && unit(unit).isPresent()
                ? Optional.of(of(count.number().getAsDouble() * unit(unit).getAsDouble(), count.place()))
                : Optional.empty();
    }
}
