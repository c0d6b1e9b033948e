package dev.ackcheck.trial.journal;

import dev.ackcheck.spec.Consumes;
import java.util.Optional;

/** Names filler by its number, so that a million messages need no table. Its ids share a prefix that no other id has. */
final class Filler {
    private final String prefix;
    private final int digits;
    private final int radix;
    private volatile int issued;

    /** {@code model} is any id of the trial's format. */
    Filler(Consumes.IdFormat format, String model) {
        digits = format == Consumes.IdFormat.NUMBER ? 7 : 6;
        radix = format == Consumes.IdFormat.NUMBER ? 10 : 16;
        prefix = model.substring(0, model.length() - digits);
    }

    boolean reserves(String id) {
        return id.startsWith(prefix);
    }

    /** Only the script's thread calls it. */
    int next() {
        int number = issued;
        issued = number + 1;
        return number;
    }

    String id(int number) {
        return name(2 * number);
    }

    String key(int number) {
        return name(2 * number + 1);
    }

    private String name(int place) {
        String tail = Integer.toString(place, radix);
        return prefix + "0".repeat(digits - tail.length()) + tail;
    }

    /** The number of the filler with this id, or -1. */
    int numberOf(String id) {
        int place = placeOf(id);
        return place % 2 == 0 ? place / 2 : -1;
    }

    Optional<String> withKey(String key) {
        int place = placeOf(key);
        return place % 2 == 1 ? Optional.of(id(place / 2)) : Optional.empty();
    }

    private int placeOf(String name) {
        if (issued == 0 || !reserves(name) || name.length() != prefix.length() + digits) {
            return -1;
        }
        int place = Integer.parseInt(name, prefix.length(), name.length(), radix);
        return place / 2 < issued ? place : -1;
    }
}
