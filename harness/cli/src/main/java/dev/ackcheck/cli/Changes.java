package dev.ackcheck.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.os.SearchPath;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The files that differ from a commit, whether committed, staged or neither. It compares their ids itself, since
 * {@code git diff} would run the filters and monitors that a repository configures.
 *
 * @param blobs the id of each file in the commit, by its path from the folder
 */
record Changes(Path folder, Map<String, String> blobs) {
    private static final int SHA_1_DIGITS = 40;

    /** A branch that has moved on is taken where it was left. */
    static Changes since(String ref, Path folder) {
        if (SearchPath.find("git").isEmpty()) {
            throw new BadInputException("--since", "no git is on PATH", "Install git, or scan everything");
        }
        String commit = git(folder, "rev-parse", "--verify", "--quiet", "--end-of-options", ref + "^{commit}")
                .orElseThrow(() -> new BadInputException(
                        "--since " + ref,
                        "git finds no such commit for " + folder,
                        "Name a branch, tag or commit of a git repository; in a shallow clone, fetch it first"))
                .get(0);
        String base = git(folder, "merge-base", commit, "HEAD")
                .map(lines -> lines.get(0))
                .orElse(commit);
        Map<String, String> blobs = new HashMap<>();
        for (String line : git(folder, "ls-tree", "-r", base).orElse(List.of())) {
            String[] parts = line.split("[ \t]", 4);
            blobs.put(parts[3], parts[2]);
        }
        return new Changes(folder, blobs);
    }

    boolean touched(String path) {
        String before = blobs.get(path);
        if (before == null) {
            return true;
        }
        try {
            String now = Files.readString(folder.resolve(path), ISO_8859_1);
            MessageDigest digest = MessageDigest.getInstance(before.length() == SHA_1_DIGITS ? "SHA-1" : "SHA-256");
            // A checkout may have changed the line ends.
            return Stream.of(now, now.replace("\r\n", "\n"))
                    .map(text -> ("blob " + text.length() + "\0" + text).getBytes(ISO_8859_1))
                    .noneMatch(blob ->
                            HexFormat.of().formatHex(digest.digest(blob)).equals(before));
        } catch (IOException | NoSuchAlgorithmException e) {
            return true;
        }
    }

    /** Its lines, if it succeeds. A partial clone must not fetch what it lacks. */
    private static Optional<List<String>> git(Path folder, String... arguments) {
        try (ScratchFolder scratch = new ScratchFolder()) {
            Path answer = scratch.path().resolve("answer");
            List<String> argv = Stream.concat(
                            Stream.of(
                                    "/bin/sh",
                                    "-c",
                                    "exec git -c protocol.allow=never -c core.quotePath=false \"$@\" >\"$0\"",
                                    answer.toString()),
                            Stream.of(arguments))
                    .toList();
            int exit = ProcessTree.run(argv, folder, System.getenv(), Output.unsaved(), Duration.ofMinutes(2))
                    .orElse(-1);
            return exit == 0
                    ? Optional.of(new String(Files.readAllBytes(answer), UTF_8)
                            .lines()
                            .toList())
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
