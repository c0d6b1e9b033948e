package dev.ackcheck.runtime.os;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * The class-data archive of one class path, kept in the cache. A first JVM lists the classes that it loads, the next
 * start has them archived in the background, and those after it map the archive. No start waits for it.
 */
public final class ClassArchive {
    /**
     * What one JVM is given.
     *
     * @param warmedUp to run once it has got going, so that its list is worth archiving
     */
    public record Start(String option, String classPath, Runnable warmedUp) {}

    private static final String NO_ARCHIVE = "-Xshare:auto";
    private static final int KEPT = 8;
    private static final Duration KEPT_UNUSED = Duration.ofDays(1);
    private static final Duration DUMP_LIMIT = Duration.ofMinutes(10);
    private static final Map<Path, ClassArchive> IN_USE = new ConcurrentHashMap<>();

    private final Path home;
    private final Path list;
    private final Path archive;
    private final AtomicBoolean dumpBegun = new AtomicBoolean();

    private ClassArchive(Path home) {
        this.home = home;
        list = home.resolve("classes.list");
        archive = home.resolve("classes.jsa");
    }

    /** For a server, on the JDK that runs Ackcheck. */
    public static Start forServer(String classPath) {
        List<Path> entries =
                Stream.of(classPath.split(File.pathSeparator, -1)).map(Path::of).toList();
        return forStart(CacheFolder.path(), Path.of(System.getProperty("java.home")), entries)
                .orElseGet(() -> new Start(NO_ARCHIVE, classPath, () -> {}));
    }

    /** Nothing where no archive can be had, which costs only time. The entries are absolute. */
    public static Optional<Start> forStart(Path cache, Path jdk, List<Path> classPath) {
        ArchivedPath path = new ArchivedPath(jdk, classPath);
        try {
            Optional<Path> home = path.key().map(cache.resolve("class-data")::resolve);
            return home.isEmpty()
                    ? Optional.empty()
                    : Optional.of(IN_USE.computeIfAbsent(home.get(), ClassArchive::new)
                            .start(path));
        } catch (IOException | UncheckedIOException e) {
            return Optional.empty();
        }
    }

    private synchronized Start start(ArchivedPath path) throws IOException {
        Files.setLastModifiedTime(Files.createDirectories(home), FileTime.from(Instant.now()));
        String jars = path.jarsIn(home);
        String classPath = jars + path.folders();
        if (Files.exists(archive)) {
            return new Start("-XX:SharedArchiveFile=" + archive, classPath, () -> {});
        }
        if (!Files.exists(list)) {
            // The JVM goes on writing to it under its new name.
            Path own = home.resolve(UUID.randomUUID() + ".part");
            return new Start("-XX:DumpLoadedClassList=" + own, classPath, () -> keepIfLonger(own));
        }
        if (!dumpBegun.getAndSet(true)) {
            Thread dump = new Thread(() -> dump(path.jdk(), jars), "ackcheck-archive");
            dump.setDaemon(true);
            dump.start();
        }
        return new Start(NO_ARCHIVE, classPath, () -> {});
    }

    private synchronized void keepIfLonger(Path own) {
        if (own.toFile().length() <= list.toFile().length() || !own.toFile().renameTo(list.toFile())) {
            FileUtils.deleteQuietly(own.toFile());
        }
    }

    private void dump(Path jdk, String jars) {
        evict();
        try (ScratchFolder scratch = new ScratchFolder()) {
            String listed = Files.readString(list, ISO_8859_1);
            // Its last line may be half written.
            Path whole = scratch.write(
                    "classes.list",
                    listed.substring(0, listed.lastIndexOf('\n') + 1).getBytes(ISO_8859_1));
            Path dumped = scratch.path().resolve("classes.jsa");
            List<String> argv = List.of(
                    jdk.resolve("bin/java").toString(),
                    "-Xshare:dump",
                    "-XX:-UsePerfData",
                    "-XX:SharedClassListFile=" + whole,
                    "-XX:SharedArchiveFile=" + dumped,
                    "-cp",
                    jars);
            Map<String, String> env = Map.of("PATH", SearchPath.value(), "LANG", "C.UTF-8");

            if (ProcessTree.run(argv, scratch.path(), env, Output.unsaved(), DUMP_LIMIT)
                            .orElse(-1)
                    == 0) {
                Path part = Files.move(dumped, home.resolve(UUID.randomUUID() + ".part"));
                Files.move(part, archive, StandardCopyOption.ATOMIC_MOVE);
            }
        } catch (IOException | UncheckedIOException e) {
            // Starts go on without it.
        }
    }

    /** Every change of a project's jars leaves an archive behind. */
    private void evict() {
        long stale = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
        Stream.ofNullable(requireNonNull(home.getParent()).toFile().listFiles())
                .flatMap(Arrays::stream)
                .map(folder -> Map.entry(folder, folder.lastModified()))
                .sorted(Map.Entry.<File, Long>comparingByValue().reversed())
                .skip(KEPT)
                .filter(used -> used.getValue() < stale)
                .forEach(used -> FileUtils.deleteQuietly(used.getKey()));
    }
}
