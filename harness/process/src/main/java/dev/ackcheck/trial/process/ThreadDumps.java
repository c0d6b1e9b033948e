package dev.ackcheck.trial.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The thread dumps that a JVM has printed into a trial's log. Asking by signal needs no tool of the target's JDK. */
public record ThreadDumps(Path log) {
    private static final String START = "Full thread dump";
    private static final Pattern END = Pattern.compile("JNI global ref");
    private static final Pattern FRAME =
            Pattern.compile("\\s+at (?:\\S*/)?((?:\\w+\\.)*)[\\w$]+\\.[\\w$<>-]+\\((\\w+\\.\\w+):(\\d+)\\)");
    private static final Pattern CALLING_OUT =
            Pattern.compile("(?i)http|socket|web\\.client|reactor|feign|jdbc|producer|publish|confirm");
    private static final Pattern SOURCE = Pattern.compile("\\.(java|kt|scala|groovy|clj)$");
    private static final int MOST_FOLDERS_DEEP = 4;

    public static boolean isJvm(ProcessHandle process) {
        return process.info()
                .command()
                .filter(command -> command.endsWith("/java"))
                .isPresent();
    }

    /** Returns whether there was a JVM to ask. */
    public static boolean request(List<ProcessHandle> processes) {
        List<ProcessHandle> jvms = processes.stream().filter(ThreadDumps::isJvm).toList();
        if (!jvms.isEmpty()) {
            ProcessTree.signal("QUIT", jvms);
        }
        return !jvms.isEmpty();
    }

    /** Whether a line of a dump could be the project's. */
    public static boolean hasSources(Path project) {
        return sourceRoots(project).stream().anyMatch(root -> {
            try (Stream<Path> files = Files.walk(root)) {
                return files.anyMatch(file -> SOURCE.matcher(file.toString()).find());
            } catch (IOException | UncheckedIOException unreadable) {
                return true;
            }
        });
    }

    public int count() {
        return (int) END.matcher(text()).results().count();
    }

    /**
     * The one line of the project at which a thread waits for a call in the last dump, and none did in the first. A
     * call that no thread waits for has no such line.
     */
    public Optional<String> waitingLine(Path project) {
        String text = text();
        int last = text.lastIndexOf(START);
        if (count() < 2) {
            return Optional.empty();
        }
        List<Path> roots = sourceRoots(project);
        Set<String> lines = waitingLines(text.substring(last), project, roots);
        lines.removeAll(waitingLines(text.substring(0, last), project, roots));
        return lines.size() == 1 ? lines.stream().findFirst() : Optional.empty();
    }

    private static Set<String> waitingLines(String dump, Path project, List<Path> roots) {
        Set<String> lines = new HashSet<>();
        for (String thread : dump.split("\n\"", -1)) {
            Matcher frame = FRAME.matcher(thread);
            while (frame.find()) {
                String file = frame.group(1).replace('.', '/') + frame.group(2);
                Optional<Path> source = roots.stream()
                        .map(root -> root.resolve(file))
                        .filter(Files::exists)
                        .findFirst();
                if (source.isPresent()) {
                    if (CALLING_OUT
                            .matcher(thread)
                            .region(Math.max(0, thread.indexOf('\n')), frame.start() + 1)
                            .find()) {
                        lines.add(project.relativize(source.get()) + ":" + frame.group(3));
                    }
                    break;
                }
            }
        }
        return lines;
    }

    /** The project's folder, and every src, src/main/java and the like of its modules. */
    private static List<Path> sourceRoots(Path project) {
        try (Stream<Path> found = Files.find(
                project,
                MOST_FOLDERS_DEEP,
                (path, attributes) -> attributes.isDirectory()
                        && (path.equals(project)
                                || path.endsWith("src")
                                || requireNonNull(path.getParent()).endsWith("src/main")))) {
            return found.toList();
        } catch (IOException | UncheckedIOException unreadable) {
            return List.of(project);
        }
    }

    private String text() {
        try {
            return Files.exists(log) ? Files.readString(log, ISO_8859_1) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
