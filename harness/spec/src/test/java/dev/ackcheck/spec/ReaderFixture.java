package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.io.TempDir;

/** Writes target files to a temporary folder and reads them back. */
abstract class ReaderFixture {
    static final TargetReader READER = new TargetReader();

    static final String SMALLEST = """
            run: node worker.js
            broker: {type: rabbitmq}
            consumes: {from: orders}
            effects: {charge: {http: POST /charges}}
            """;

    @TempDir
    Path folder;

    static String full() throws IOException {
        try (InputStream in = ReaderFixture.class.getResourceAsStream("full.yaml")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    /** The smallest file with this text first, in place of the top-level keys that it sets. */
    static String with(String text) {
        return SMALLEST.lines()
                .filter(line -> !("\n" + text).contains("\n" + line.substring(0, line.indexOf(':') + 1)))
                .collect(Collectors.joining("\n", text + "\n", "\n"));
    }

    static String withMessage(String keys) {
        return with("consumes: {from: orders, message: {" + keys + "}}");
    }

    Path write(String name, byte[] content) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.getParent());
            return Files.write(file, content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Target read(String text) {
        return READER.read(write("ackcheck.yaml", text.getBytes(UTF_8)));
    }

    /** The error's message, from just after the path. */
    AbstractStringAssert<?> assertError(String text) {
        return assertError(write("ackcheck.yaml", text.getBytes(UTF_8)));
    }

    AbstractStringAssert<?> assertError(Path file) {
        String message =
                assertThrows(TargetFileException.class, () -> READER.read(file)).getMessage();
        assertThat(message).startsWith(file + ":").endsWith(".").hasLineCount(1);
        return assertThat(message.substring(file.toString().length()));
    }
}
