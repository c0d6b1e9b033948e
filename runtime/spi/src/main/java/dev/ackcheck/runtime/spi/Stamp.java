package dev.ackcheck.runtime.spi;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Which message, and which publish of it. It travels in a header, so that a tap knows a message whatever its body.
 *
 * @param copy from 1, or 0 where only the content named the message
 */
public record Stamp(String message, int copy) {
    public static final String HEADER = "x-ackcheck";
    private static final Pattern FORM = Pattern.compile("(.+)/(\\d{1,9})");

    public static Optional<Stamp> parse(@Nullable String header) {
        return Optional.ofNullable(header)
                .map(FORM::matcher)
                .filter(Matcher::matches)
                .map(match -> new Stamp(match.group(1), Integer.parseInt(match.group(2))));
    }

    public static List<String> messages(List<Stamp> stamps) {
        return stamps.stream().map(Stamp::message).toList();
    }

    public String header() {
        return message + "/" + copy;
    }
}
