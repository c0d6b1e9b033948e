package dev.ackcheck.spec;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Phrases that error messages share. */
final class Wording {
    private static final int MAX_SHOWN = 80;
    private static final Pattern INVISIBLE = Pattern.compile("[\\p{C}\\p{Z}&&[^ ]]");
    private static final DamerauLevenshteinDistance DISTANCE = new DamerauLevenshteinDistance();

    private Wording() {}

    /** The user's text, kept short and on one line. */
    static String quoted(String text) {
        return '"' + visible(shortened(text)) + '"';
    }

    /** Spells out what a terminal would hide or obey, such as a no-break space or an escape. */
    static String visible(String text) {
        return INVISIBLE.matcher(text).replaceAll(match -> "<U+%04X>"
                .formatted(match.group().codePointAt(0)));
    }

    /** Names the candidate that was most likely meant, then the others. */
    static String suggestion(String typed, Collection<String> candidates) {
        Set<String> others = new TreeSet<>(candidates);
        String wanted = shortened(typed).toLowerCase(Locale.ROOT);
        String nearest = Collections.min(
                others, Comparator.comparing(candidate -> DISTANCE.apply(wanted, candidate.toLowerCase(Locale.ROOT))));
        others.remove(nearest);
        return "Use " + quoted(nearest)
                + (others.isEmpty() ? "" : ", the nearest, or one of: " + String.join(", ", others));
    }

    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "does not exist";
        }
        return "cannot be read ("
                + (failure instanceof AccessDeniedException ? "permission denied" : failure.getMessage()) + ")";
    }

    private static String shortened(String text) {
        return text.length() <= MAX_SHOWN ? text : text.substring(0, MAX_SHOWN) + "...";
    }
}
