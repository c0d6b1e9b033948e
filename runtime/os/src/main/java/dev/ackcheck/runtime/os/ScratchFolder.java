package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;

/** A temporary folder, with a janitor process that removes it when its pipe from this JVM closes. */
public final class ScratchFolder implements AutoCloseable {
    // After a SIGKILL of this JVM, its other children may write here for a moment longer.
    private static final String JANITOR = """
            [ -n "$orderly" ] || sleep 1
            chmod -R u+rwx "$1"; rm -rf "$1"
            """;

    private static final Pattern NAME = Pattern.compile("ackcheck-\\p{XDigit}{12}");

    private final Path path;
    private final Janitor janitor;

    public ScratchFolder() {
        path = Path.of(
                        System.getProperty("java.io.tmpdir"),
                        "ackcheck-" + UUID.randomUUID().toString().substring(24))
                .toAbsolutePath();
        janitor = new Janitor(JANITOR, List.of(path.toString()));
        try {
            Files.createDirectory(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path path() {
        return path;
    }

    public Path folder(String name) {
        try {
            return Files.createDirectories(path.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Path write(String name, byte[] content) {
        try {
            return Files.write(path.resolve(name), content);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() {
        if (!janitor.dismiss()) {
            FileUtils.deleteQuietly(path.toFile());
        }
    }

    /** Whether a folder is one of these, which a temporary folder inside a project can bring among its files. */
    public static boolean isOne(String name) {
        return NAME.matcher(name).matches();
    }
}
