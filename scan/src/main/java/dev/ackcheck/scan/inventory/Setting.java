package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * The value that something runs with.
 *
 * @param value empty where it is set to something unknown
 * @param sources where its constant is written, and then where that is used; none for a default
 * @param basis the library's default that it rests on, if it does
 */
public record Setting(String value, List<Location> sources, String basis) {
    public static final String UNLIMITED = "unlimited";
    static final Setting UNKNOWN = new Setting("", List.of(), "");

    public static Setting byDefault(Object value, String basis) {
        return new Setting(value.toString(), List.of(), basis);
    }

    public static Setting at(Object value, Location place) {
        return new Setting(value.toString(), List.of(place), "");
    }

    public static Setting of(Object value, Option option) {
        return new Setting(
                value.toString(),
                Stream.of(option.value().isConstant() ? option.value().place() : option.place(), option.place())
                        .filter(place -> place.line() > 0)
                        .distinct()
                        .toList(),
                "");
    }

    static Setting flag(Option option, Object ifTrue, Object ifFalse) {
        return of(option.value().isTrue() ? ifTrue : option.value().isFalse() ? ifFalse : "", option);
    }

    /** A negative number, or the largest one, is no limit. */
    static Setting count(Option option, int more) {
        Value value = option.value();
        boolean endless = value.number().orElse(0) < 0
                || value.number().orElse(0) >= 1e6
                || Words.has(value.word(), "^(inf|positiveinf|maxvalue|maxsafe|maxu?int|maxsize|unlimited|forever)");
        return of(
                endless
                        ? UNLIMITED
                        : value.number().isPresent() ? (long) value.number().getAsDouble() + more : "",
                option);
    }

    /** Where zero is no limit. */
    static Setting limit(Option option) {
        return option.value().text().equals("0") ? of(UNLIMITED, option) : count(option, 0);
    }

    static Setting millis(Option option, double unit) {
        OptionalDouble millis = option.value().millis(unit);
        return of(millis.isPresent() ? (long) millis.getAsDouble() : "", option);
    }

    public boolean is(Object wanted) {
        return value.equals(wanted.toString());
    }

    public boolean isSet() {
        return !sources.isEmpty();
    }

    /** Not a number where it is unknown, so that every comparison fails. */
    public double number() {
        return is(UNLIMITED)
                ? Double.POSITIVE_INFINITY
                : Words.is(value, "\\d+") ? Double.parseDouble(value) : Double.NaN;
    }
}
