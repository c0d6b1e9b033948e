package dev.ackcheck.benchmark;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A benchmark's figures, as the manual shows them. */
final class Table {
    private final String title;
    private final List<String> lines = new ArrayList<>();

    Table(String title, String... headings) {
        this.title = title;
        row((Object[]) headings);
        row(Collections.nCopies(headings.length, "---").toArray());
    }

    void row(Object... cells) {
        lines.add(Stream.of(cells).map(String::valueOf).collect(joining(" | ", "| ", " |")));
    }

    static String format(String pattern, Object... figures) {
        return String.format(Locale.ROOT, pattern, figures);
    }

    void print() {
        System.out.println("\n" + title + "\n\n" + String.join("\n", lines));
    }
}
