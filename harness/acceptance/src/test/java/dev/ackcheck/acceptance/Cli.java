package dev.ackcheck.acceptance;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.cli.Main;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/** The command line as a process, with a temporary folder of its own and a note of every process that it starts. */
final class Cli {
    private static final int POLLS_BETWEEN_LOOKS = 20;

    private final Process process;
    private final Path log;
    private final Path tmp;
    private final Set<ProcessHandle> started = new HashSet<>();

    Cli(Path folder, Map<String, String> env, String... args) throws IOException {
        this(List.of(), folder, env, args);
    }

    /** The wrapper is a command that runs the rest of its words. */
    Cli(List<String> wrapper, Path folder, Map<String, String> env, String... args) throws IOException {
        log = folder.resolve("console");
        tmp = Files.createDirectories(folder.resolve("tmp"));
        List<String> argv = new ArrayList<>(List.of(
                // A shell's background job ignores SIGINT, and would pass that on.
                "perl",
                "-e",
                "$SIG{INT} = 'DEFAULT'; exec @ARGV",
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Djava.io.tmpdir=" + tmp,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        argv.addAll(0, wrapper);
        argv.addAll(List.of(args));
        ProcessBuilder builder = new ProcessBuilder(argv)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().putAll(env);
        process = builder.start();
    }

    /** A look at its processes reads the whole of /proc, which is too costly for every poll. */
    void await(Callable<Boolean> condition) {
        AtomicInteger polls = new AtomicInteger();
        Awaitility.await().pollInSameThread().atMost(Duration.ofMinutes(20)).until(() -> {
            boolean reached = condition.call();
            if (reached || polls.incrementAndGet() % POLLS_BETWEEN_LOOKS == 0) {
                process.descendants().forEach(started::add);
            }
            return reached;
        });
    }

    int exitCode() {
        await(() -> !process.isAlive());
        return process.exitValue();
    }

    void signal(String name) throws IOException, InterruptedException {
        assertThat(new ProcessBuilder("/bin/sh", "-c", "kill -" + name + " " + process.pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    long pid() {
        return process.pid();
    }

    void type(String text) throws IOException {
        process.getOutputStream().write(text.getBytes(UTF_8));
        process.getOutputStream().flush();
    }

    String output() throws IOException {
        return Files.readString(log);
    }

    Stream<ProcessHandle> descendants() {
        return process.descendants();
    }

    /** Finds even those that came and lost their parent between two looks: each names the run's temporary folder. */
    private List<String> strays() {
        return ProcessHandle.allProcesses()
                .filter(other -> Stream.of("cmdline", "environ").anyMatch(part -> {
                    try {
                        return Files.readString(Path.of("/proc", Long.toString(other.pid()), part), ISO_8859_1)
                                .contains(tmp.toString());
                    } catch (IOException gone) {
                        return false;
                    }
                }))
                .map(other -> other.info().commandLine().orElse("?"))
                .toList();
    }

    /** A zombie has no command any more. */
    List<String> survivors() {
        return started.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(child -> child.info().command().stream())
                .toList();
    }

    void assertLeftNothing() {
        Awaitility.await().untilAsserted(() -> {
            assertThat(survivors()).isEmpty();
            assertThat(strays()).isEmpty();
            assertThat(tmp).isDirectoryNotContaining("glob:**/ackcheck-*");
        });
    }
}
