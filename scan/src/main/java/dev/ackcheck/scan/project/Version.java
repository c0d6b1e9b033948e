package dev.ackcheck.scan.project;

import dev.ackcheck.scan.syntax.Words;
import java.util.List;

/** A library's version, and the lockfile or build file that has it. */
public record Version(String library, String number, String file) {
    public boolean atLeast(int major, int minor) {
        List<Integer> parts = Words.pattern("\\d{1,9}")
                .matcher(number + ".0.0")
                .results()
                .map(part -> Integer.parseInt(part.group()))
                .toList();
        return parts.get(0) > major || (parts.get(0) == major && parts.get(1) >= minor);
    }

    @Override
    public String toString() {
        return library + " " + number;
    }
}
