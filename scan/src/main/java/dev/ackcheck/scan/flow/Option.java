package dev.ackcheck.scan.flow;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.syntax.Words;

/**
 * A setting, however it was made: a field, a named argument, an entry of a map, a setter or a builder's call.
 *
 * @param name plain, and without "set", "with" or "config"
 * @param owner the plain name of what holds it
 */
public record Option(String name, String owner, Value value, Location place) {
    public static String nameOf(String written) {
        String plain = Words.plain(written.replaceFirst("^(set|with|Set|With)(?=[A-Z_])|(?<=[a-z])Async$", ""));
        return written.endsWith("_CONFIG") ? plain.substring(0, plain.length() - "config".length()) : plain;
    }

    /** By its name, or by its owner's and its own together. */
    public boolean is(String regex) {
        return Words.is(name, regex) || Words.is(owner + name, regex);
    }
}
