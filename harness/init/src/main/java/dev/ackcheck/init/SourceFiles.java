package dev.ackcheck.init;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a project's own code and settings, up to a limit. A {@code .env} file is never read. */
final class SourceFiles {
    private static final int MOST_FILES = 2000;
    private static final int MOST_BYTES = 256 * 1024;
    private static final int DEEPEST = 12;
    private static final Pattern READ = Pattern.compile(
            "[^.].*\\.([cm]?[jt]s|py|rb|go|rs|php|cs|java|kt|scala|exs?|sh|properties|prisma)|application\\.ya?ml"
                    + "|package\\.json|pom\\.xml|build\\.gradle(\\.kts)?|Gemfile|requirements\\.txt");
    private static final Pattern SKIPPED =
            Pattern.compile("\\..*|node_modules|vendor|venv|site-packages|target|build|tests?|__\\w+__");

    private SourceFiles() {}

    static String exampleIn(Path folder) {
        return Stream.of("example", "sample", "template")
                .map(ending -> Launches.text(folder.resolve(".env." + ending)))
                .collect(joining("\n"));
    }

    /** The nearest files first, so that the limit costs the least. */
    static List<String> in(Path folder) throws IOException {
        List<String> texts = new ArrayList<>();
        List<File> level = List.of(folder.toFile());
        for (int depth = 0; depth <= DEEPEST && texts.size() < MOST_FILES; depth++) {
            List<File> entries = level.stream()
                    .flatMap(parent -> Stream.ofNullable(parent.listFiles()).flatMap(Stream::of))
                    .sorted()
                    .toList();
            for (File file : entries) {
                if (texts.size() < MOST_FILES
                        && file.isFile()
                        && file.canRead()
                        && file.length() <= MOST_BYTES
                        && READ.matcher(file.getName()).matches()) {
                    texts.add(Files.readString(file.toPath(), ISO_8859_1));
                }
            }
            level = entries.stream()
                    .filter(entry -> entry.isDirectory()
                            && !Files.isSymbolicLink(entry.toPath())
                            && !SKIPPED.matcher(entry.getName()).matches())
                    .toList();
        }
        return texts;
    }
}
