package dev.ackcheck.trial;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.ackcheck.oracles.history.Storage;
import dev.ackcheck.oracles.history.Storage.Kept;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.trial.journal.Messages;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The files that a target wrote during a trial.
 *
 * @param results Ackcheck's own folder, which may be inside the target's
 * @param project the target's folder, which other trials share
 */
record WrittenFiles(Path scratch, Path tmp, Path project, Path results, long since, Messages messages) {
    private static final int FILE_LIMIT = 16 << 20;
    private static final int MOST_ENTRIES = 50_000;
    private static final Set<String> NO_DATA =
            Set.of("node_modules", ".git", "__pycache__", "site-packages", ".venv", "venv");

    boolean scratchIsUsed() {
        return filesUnder(scratch.toFile()).findAny().isPresent();
    }

    /** Where each message's id is: in a file's name, or in its first 16 MB. */
    Stream<Kept> kept() {
        return Stream.of(keptIn(scratch, "${scratch}/"), keptIn(tmp, "$TMPDIR/"), keptIn(project, ""))
                .flatMap(Function.identity());
    }

    /** A file in the target's folder that holds its messages, and is more than a log. */
    Optional<String> shared() {
        return keptIn(project, "")
                .map(Kept::place)
                .filter(place -> !place.endsWith(".log"))
                .findFirst();
    }

    private Stream<Kept> keptIn(Path folder, String shown) {
        return filesUnder(folder.toFile())
                .limit(MOST_ENTRIES)
                .filter(file -> file.lastModified() >= since)
                .flatMap(file -> {
                    String name = folder.relativize(file.toPath()).toString();
                    return messages.namedInFile(name + " " + start(file)).stream()
                            .filter(message -> messages.fillerNumber(message) < 0)
                            .map(message -> new Kept(message, Storage.FILES, "the file " + shown + name));
                });
    }

    /** The target may be deleting files meanwhile, which {@link Files#walk} does not survive. */
    private Stream<File> filesUnder(File folder) {
        return Stream.ofNullable(folder.listFiles())
                .flatMap(Arrays::stream)
                .filter(entry -> !Files.isSymbolicLink(entry.toPath())
                        && !NO_DATA.contains(entry.getName())
                        && !ScratchFolder.isOne(entry.getName())
                        && !entry.toPath().equals(results))
                .flatMap(entry -> entry.isDirectory()
                        ? filesUnder(entry)
                        : Stream.of(entry).filter(File::isFile));
    }

    private static String start(File file) {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            return new String(in.readNBytes(FILE_LIMIT), ISO_8859_1);
        } catch (IOException gone) {
            return "";
        }
    }
}
