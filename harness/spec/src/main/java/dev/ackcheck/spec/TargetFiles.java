package dev.ackcheck.spec;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the target files that a path on the command line stands for. */
public final class TargetFiles {
    private static final Pattern TARGET_FILE = Pattern.compile("(?is)(.*\\.)?ackcheck\\.ya?ml");

    private TargetFiles() {}

    /**
     * A file itself, whatever its name, or the target files in and below a folder, sorted.
     *
     * @throws TargetFileException if the path does not exist, or a folder cannot be listed
     */
    public static List<Path> find(Path fileOrFolder) {
        if (!Files.exists(fileOrFolder)) {
            throw Place.wholeOf(fileOrFolder)
                    .error("there is no such file or folder", "Name a target file, or a folder that holds one");
        }
        return Files.isDirectory(fileOrFolder)
                ? search(fileOrFolder).stream().sorted().toList()
                : List.of(fileOrFolder);
    }

    private static List<Path> search(Path folder) {
        List<Path> found = new ArrayList<>();
        for (Path child : childrenOf(folder)) {
            String name = String.valueOf(child.getFileName());
            // A linked folder could loop, or yield the same target twice.
            if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
                if (!isSkipped(name, folder)) {
                    found.addAll(search(child));
                }
            } else if (TARGET_FILE.matcher(name).matches() && Files.isRegularFile(child)) {
                found.add(child);
            }
        }
        return found;
    }

    private static boolean isSkipped(String name, Path parent) {
        return name.startsWith(".")
                || name.equals("node_modules")
                || (name.equals("target") && Files.exists(parent.resolve("pom.xml")));
    }

    private static List<Path> childrenOf(Path folder) {
        try (Stream<Path> children = Files.list(folder)) {
            return children.toList();
        } catch (IOException e) {
            throw unreadable(folder, e);
        } catch (UncheckedIOException e) {
            throw unreadable(folder, requireNonNull(e.getCause()));
        }
    }

    private static TargetFileException unreadable(Path folder, IOException failure) {
        return Place.wholeOf(folder)
                .error(
                        "the folder " + Wording.reason(failure),
                        "Check its permissions, or name the target files themselves");
    }
}
