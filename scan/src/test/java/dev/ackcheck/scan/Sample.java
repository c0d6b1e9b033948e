package dev.ackcheck.scan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A small project in two forms. In its text, {@code --- path} begins a file, and a line may begin with a mark:
 * {@code -|} only in the bad form, {@code +|} only in the good one, {@code !|} only in the bad form and the candidate's
 * place, {@code *|} in both and the candidate's place. One with no place is a look-alike.
 */
record Sample(String name, List<String> lines) {
    static List<Sample> in(Path file) throws IOException {
        return Stream.of(Files.readString(file).split("(?m)^=== ", -1))
                .skip(1)
                .map(text -> text.lines().toList())
                .map(lines -> new Sample(lines.get(0), lines.subList(1, lines.size())))
                .toList();
    }

    boolean hasBadForm() {
        return lines.stream().anyMatch(line -> line.startsWith("!|") || line.startsWith("*|"));
    }

    /** Returns the places that are marked. */
    List<String> write(Path folder, boolean bad) throws IOException {
        Map<String, List<String>> files = new LinkedHashMap<>();
        List<String> places = new ArrayList<>();
        String path = "";
        for (String line : lines) {
            String mark = line.matches("[-+!*]\\|.*") ? line.substring(0, 1) : "";
            if (line.startsWith("--- ")) {
                path = line.substring(4);
            } else if (!(bad ? mark.equals("+") : mark.matches("[-!]"))) {
                List<String> file = files.computeIfAbsent(path, key -> new ArrayList<>());
                file.add(mark.isEmpty() ? line : line.substring(2));
                if (bad && mark.matches("[!*]")) {
                    places.add(path + ":" + file.size());
                }
            }
        }
        for (Map.Entry<String, List<String>> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.write(folder.resolve(file.getKey()), file.getValue());
        }
        return places;
    }
}
