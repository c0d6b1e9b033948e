package dev.ackcheck.runtime.os;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;

/**
 * A child process and all that it starts. The tree has a session of its own, and a watchdog in it that reads a pipe from
 * this JVM and kills the group when the pipe closes. So the tree also dies when this JVM gets SIGKILL.
 */
public final class ProcessTree implements AutoCloseable {
    public static final Path NO_INPUT = Path.of("/dev/null");
    public static final int COMMAND_NOT_FOUND = 127;

    private static final String WATCHED = """
            exec 3<&0
            input=$1 mark=$2; shift 2
            ( (trap '' HUP INT TERM; read -r _ <&3
               [ -z "$mark" ] || kill -9 $(grep -lszxF "ACKCHECK_TREE=$mark" /proc/[0-9]*/environ | cut -d/ -f3)
               kill -9 0) >/dev/null 2>&1 & )
            [ -z "$mark" ] || export ACKCHECK_TREE="$mark"
            exec "$@" 0<>"$input" 3<&-
            """;

    private final Process process;
    private final Output output;

    private ProcessTree(Process process, Output output) {
        this.process = process;
        this.output = output;
    }

    /** Starts a command with exactly this environment. Both of its output streams go to {@code output}. */
    public static ProcessTree start(
            List<String> argv, Path folder, Map<String, String> env, Path input, Output output) {
        return start(argv, folder, env, input, output, "");
    }

    /**
     * For a program that may start a daemon, which leaves both its parent and its group. On Linux the watchdog finds
     * that by a random mark in the environment that it has inherited.
     */
    public static ProcessTree startMarked(
            List<String> argv, Path folder, Map<String, String> env, Path input, Output output) {
        return start(argv, folder, env, input, output, UUID.randomUUID().toString());
    }

    private static ProcessTree start(
            List<String> argv, Path folder, Map<String, String> env, Path input, Output output, String mark) {
        List<String> watched = new ArrayList<>(List.of(WATCHED, "sh", input.toString(), mark));
        watched.addAll(argv);
        ProcessBuilder builder =
                Sessions.shell(watched).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(env);
        try {
            Process process = builder.start();
            output.follow(process.getInputStream());
            return new ProcessTree(process, output);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Runs a command to its end, and returns its exit code, or nothing if it outlasted the limit. */
    public static OptionalInt run(
            List<String> argv, Path folder, Map<String, String> env, Output output, Duration limit) {
        return start(argv, folder, env, NO_INPUT, output).finish(limit);
    }

    /** Waits for the root's exit code, and closes the tree. */
    public OptionalInt finish(Duration limit) {
        try (this) {
            return awaitExit(limit) ? OptionalInt.of(exitCode()) : OptionalInt.empty();
        }
    }

    public boolean alive() {
        return process.isAlive();
    }

    public int exitCode() {
        return process.exitValue();
    }

    /** The root first. */
    public List<ProcessHandle> members() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .toList();
    }

    /**
     * SIGTERM for the program, as a container runtime would send it. Where the root is only the shell that ran a
     * command line, its children stand for it.
     */
    public void terminate(boolean rootMayBeShell) {
        boolean shell = rootMayBeShell
                && process.info()
                        .arguments()
                        .map(words -> words.length > 0 && words[0].equals("-c"))
                        .orElse(false)
                && process.info()
                        .command()
                        .filter(command -> command.endsWith("sh"))
                        .isPresent();
        List<ProcessHandle> children = shell ? process.children().toList() : List.of();
        // Not Process.destroy, which closes the pipe that the watchdog reads.
        (children.isEmpty() ? List.of(process.toHandle()) : children).forEach(ProcessHandle::destroy);
    }

    /** Sends a signal that Java has no call for, such as STOP. */
    public static void signal(String name, List<ProcessHandle> processes) {
        List<String> argv = new ArrayList<>(List.of("/bin/sh", "-c", "kill -s \"$@\"", "sh", name));
        processes.forEach(member -> argv.add(Long.toString(member.pid())));
        run(argv, Path.of("/"), Map.of(), Output.unsaved(), Duration.ofSeconds(30));
    }

    /** Whether the root ended within the limit. */
    public boolean awaitExit(Duration limit) {
        try {
            return process.waitFor(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            throw new CancellationException();
        }
    }

    /** SIGKILL for the whole tree. Returns once the root is dead and its output has been read. */
    @Override
    public void close() {
        // The watchdog reaches orphans in the group; the handles reach children that left it.
        List<ProcessHandle> members = process.isAlive() ? members() : List.of();
        members.forEach(ProcessHandle::destroyForcibly);
        IOUtils.closeQuietly(process.getOutputStream());
        process.onExit().join();
        output.awaitEnd();
    }
}
