package dev.ackcheck.runtime.os;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folders of PATH. */
public final class SearchPath {
    private SearchPath() {}

    public static String value() {
        return System.getenv().getOrDefault("PATH", "/usr/bin:/bin");
    }

    public static Stream<Path> folders() {
        return Pattern.compile(":")
                .splitAsStream(value())
                .filter(folder -> !folder.isEmpty())
                .map(Path::of);
    }

    public static Optional<Path> find(String program) {
        return folders()
                .map(folder -> folder.resolve(program))
                .filter(Files::isExecutable)
                .findFirst();
    }
}
