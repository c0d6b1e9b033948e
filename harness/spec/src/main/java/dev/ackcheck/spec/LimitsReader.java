package dev.ackcheck.spec;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads {@code limits}. */
final class LimitsReader {
    private static final Pattern QUANTITY = Pattern.compile("(\\d{1,18}(?:\\.\\d{1,18})?) ?([a-z]*)");
    private static final Map<String, Long> MILLIS_PER_UNIT =
            Map.of("ms", 1L, "s", 1_000L, "m", 60_000L, "h", 3_600_000L, "d", 86_400_000L);
    private static final Map<String, Long> BYTES_PER_UNIT =
            Map.of("kb", 1L << 10, "kib", 1L << 10, "mb", 1L << 20, "mib", 1L << 20, "gb", 1L << 30, "gib", 1L << 30);

    // Far beyond any use, and small enough that a deadline in nanoseconds cannot overflow.
    private static final long MAX_MILLIS = Duration.ofDays(365).toMillis();

    private LimitsReader() {}

    static Limits read(Section limits) {
        limits.known();
        Limits defaults = Limits.DEFAULTS;
        return new Limits(
                limits.optional("attempts").map(Value::positive).orElse(defaults.attempts()),
                limits.optional("calls").map(Value::positive).orElse(defaults.calls()),
                limits.optional("horizon").map(LimitsReader::duration).orElse(defaults.horizon()),
                limits.optional("drain").map(LimitsReader::duration).orElse(defaults.drain()),
                limits.optional("settle").map(LimitsReader::duration).orElse(defaults.settle()),
                limits.optional("grace").map(LimitsReader::duration).orElse(defaults.grace()),
                limits.optional("outage").map(LimitsReader::duration).orElse(defaults.outage()),
                limits.optional("memory").map(LimitsReader::bytes).orElse(defaults.memoryBytes()),
                limits.optional("trial").map(LimitsReader::duration).orElse(defaults.trial()),
                limits.optional("start").map(LimitsReader::duration).orElse(defaults.start()),
                limits.optional("backlog")
                        .map(size -> size.integer(1000, 2_000_000))
                        .orElse(defaults.backlog()));
    }

    static Duration duration(Value value) {
        return Duration.ofMillis(quantity(value, MILLIS_PER_UNIT, MAX_MILLIS, "s", "500ms, 1.5s, 2m or 1h"));
    }

    private static long bytes(Value value) {
        return quantity(value, BYTES_PER_UNIT, Long.MAX_VALUE, "MB", "64KB, 512MB or 1.5GB");
    }

    private static long quantity(Value value, Map<String, Long> units, long max, String usualUnit, String examples) {
        Matcher quantity = QUANTITY.matcher(Placeholders.setting(value).strip().toLowerCase(Locale.ROOT));
        Long unit = quantity.matches() ? units.get(quantity.group(2)) : null;
        if (unit == null) {
            throw quantity.matches() && quantity.group(2).isEmpty()
                    ? value.error("has no unit", "Add one, as in " + quantity.group(1) + usualUnit)
                    : value.invalid("Use a positive number and a unit, as in " + examples);
        }
        BigInteger amount = new BigDecimal(quantity.group(1))
                .multiply(BigDecimal.valueOf(unit))
                .toBigInteger();
        if (amount.signum() == 0) {
            throw value.invalid("Use a positive amount, as in " + examples);
        }
        if (amount.compareTo(BigInteger.valueOf(max)) > 0) {
            throw value.invalid("Use a smaller amount, as in " + examples);
        }
        return amount.longValue();
    }
}
