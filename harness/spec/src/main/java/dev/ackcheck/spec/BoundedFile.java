package dev.ackcheck.spec;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;

/** Reads a whole file, up to a size. */
final class BoundedFile {
    private BoundedFile() {}

    static byte[] namedBy(Value value, String key, int maxMegabytes) {
        Path file = pathOf(value);
        return read(file, maxMegabytes, value.place(), "the " + key + " " + Wording.visible(file.toString()));
    }

    /** What a key names, from the target file's folder. */
    static Path pathOf(Value value) {
        try {
            return value.place().file().resolveSibling(Placeholders.nonBlankLiteral(value));
        } catch (InvalidPathException e) {
            throw value.invalid("Give a path from the target file's folder");
        }
    }

    /** Errors point at {@code blamed} and call the file {@code subject}. */
    static byte[] read(Path file, int maxMegabytes, Place blamed, String subject) {
        // Opening a pipe would wait for a writer.
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            String kind = Files.isDirectory(file) ? " is a folder" : " is a pipe or a device";
            throw blamed.error(subject + kind, "Name a regular file");
        }
        int maxBytes = maxMegabytes << 20;
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(maxBytes + 1);
            if (bytes.length > maxBytes) {
                throw blamed.error(subject + " is larger than " + maxMegabytes + " MB", "Use a smaller file");
            }
            return bytes;
        } catch (IOException e) {
            throw blamed.error(subject + " " + Wording.reason(e), "Check the path and its permissions");
        }
    }
}
