package dev.ackcheck.runtime.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/**
 * A class path in the form that a class-data archive takes. The JVM archives nothing behind a folder, so a jar whose
 * manifest names the folder stands in its place, which keeps the order in which classes and resources are found.
 *
 * @param entries absolute
 */
record ArchivedPath(Path jdk, List<Path> entries) {
    private static final int MOST_FILES = 50_000;

    /** Changes with anything that could make an archived class the wrong one. Nothing where an archive is of no use. */
    Optional<String> key() throws IOException {
        StringBuilder facts = new StringBuilder(jdk + Files.readString(jdk.resolve("release"), ISO_8859_1));
        for (Path entry : entries) {
            facts.append('\n').append(entry);
            if (Files.isDirectory(entry)) {
                // A folder's classes are not archived, but a new one may hide a jar's.
                try (Stream<Path> walk = Files.walk(entry)) {
                    List<String> files =
                            walk.limit(MOST_FILES).map(Path::toString).toList();
                    if (files.size() == MOST_FILES) {
                        return Optional.empty();
                    }
                    files.stream()
                            .filter(file -> file.endsWith(".class"))
                            .sorted()
                            .forEach(facts::append);
                }
            } else {
                facts.append(Files.size(entry)).append(Files.getLastModifiedTime(entry));
            }
        }
        return entries.stream().allMatch(Files::isDirectory)
                ? Optional.empty()
                : Optional.of(
                        UUID.nameUUIDFromBytes(facts.toString().getBytes(UTF_8)).toString());
    }

    /** Writes the jars that stand for folders into {@code home}, unless they are there. */
    String jarsIn(Path home) throws IOException {
        List<String> jars = new ArrayList<>();
        for (Path entry : entries) {
            jars.add((Files.isDirectory(entry) ? pointer(entry, home.resolve("folder-" + jars.size() + ".jar")) : entry)
                    .toString());
        }
        return String.join(File.pathSeparator, jars);
    }

    /** For the end of the class path. A loader skips what it has met, and a scanner that ignores manifests finds them. */
    String folders() {
        return entries.stream()
                .filter(Files::isDirectory)
                .map(folder -> File.pathSeparator + folder)
                .collect(joining());
    }

    private static Path pointer(Path folder, Path jar) throws IOException {
        if (!Files.exists(jar)) {
            Manifest manifest = new Manifest();
            manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
            manifest.getMainAttributes()
                    .put(Attributes.Name.CLASS_PATH, folder.toUri().toASCIIString());
            Path part = jar.resolveSibling(UUID.randomUUID() + ".part");
            new JarOutputStream(Files.newOutputStream(part), manifest).close();
            Files.move(part, jar, StandardCopyOption.ATOMIC_MOVE);
        }
        return jar;
    }
}
