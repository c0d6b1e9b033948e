package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Holds a table in the manual to what the product does. With -Dackcheck.docs=write, it rewrites the table. */
final class GeneratedDocs {
    private GeneratedDocs() {}

    static void check(String page, String name, List<List<String>> rows) throws IOException {
        Path file = Expectation.ROOT.resolve("docs").resolve(page);
        String text = Files.readString(file);
        String opening = "<!-- generated: " + name + " -->\n";
        assertThat(text).contains(opening);
        int start = text.indexOf(opening) + opening.length();
        int end = text.indexOf("<!-- end -->", start);
        List<List<String>> lines = new ArrayList<>(rows);
        lines.add(1, Collections.nCopies(rows.get(0).size(), "---"));
        String table = lines.stream()
                .map(row -> "| " + String.join(" | ", row) + " |\n")
                .collect(joining());
        if ("write".equals(System.getProperty("ackcheck.docs"))) {
            Files.writeString(file, text.substring(0, start) + table + text.substring(end));
        } else {
            assertThat(text.substring(start, end))
                    .as("%s in %s; -Dackcheck.docs=write updates it", name, page)
                    .isEqualTo(table);
        }
    }
}
