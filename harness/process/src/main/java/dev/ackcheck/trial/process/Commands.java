package dev.ackcheck.trial.process;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.FreePorts;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.ScratchFolder;
import dev.ackcheck.runtime.relay.LoopbackServer;
import dev.ackcheck.runtime.spi.Network;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/** The target file's commands that run to an end: {@code build}, {@code setup}, {@code encode} and those of effects. */
public final class Commands {
    private static final Duration BUILD_LIMIT = Duration.ofMinutes(30);

    private Commands() {}

    public static void build(Target target, Command command, Path log) {
        build(target, "build", command.argv(name -> null), log);
    }

    public static void build(Target target, String name, List<String> argv, Path log) {
        run(
                target,
                name,
                new Environment.Rendered(argv, System.getenv(), Network.SHARED),
                new Output(log, line -> {}),
                BUILD_LIMIT);
    }

    /** What answers on a port that is taken is not the target, and must not be triggered. */
    public static void checkOwnPort(Target target, Network network) {
        Integer port = target.ownPort();
        if (port != null) {
            try (LoopbackServer probe = new LoopbackServer(network, client -> {})) {
                probe.listenOnFixed(port, "the fixed port from trigger.http");
            }
        }
    }

    /** Returns the last lines of an effect's command for one message. */
    public static String count(
            Target target, String key, Command command, Environment environment, Map<String, String> message) {
        Environment.Rendered rendered = environment.render(
                command,
                0,
                0,
                message,
                Map.of("ACKCHECK_ID", new Template("${id}"), "ACKCHECK_KEY", new Template("${key}")));
        Output output = Output.unsaved();
        run(target, key, rendered, output, target.limits().drain(true));
        return output.tail();
    }

    public static void setUp(Target target, Environment environment, Path log) {
        Command setup = target.setup();
        if (setup != null) {
            Environment.Rendered rendered = environment.render(setup, 0, FreePorts.next(), Map.of(), Map.of());
            run(
                    target,
                    "setup",
                    rendered,
                    new Output(log, line -> {}),
                    target.limits().trial(true));
        }
    }

    public static byte[] encode(Target target, ScratchFolder folder, byte[] body) {
        Command encode = target.message().encode();
        if (encode == null) {
            return body;
        }
        Path encoded = folder.path().resolve("encoded");
        List<String> argv = new ArrayList<>(List.of(
                "/bin/sh",
                "-c",
                "in=$1 out=$2; shift 2; exec \"$@\" <\"$in\" >\"$out\"",
                "sh",
                folder.write("plain", body).toString(),
                encoded.toString()));
        argv.addAll(encode.argv(name -> null));
        run(
                target,
                "consumes.message.encode",
                new Environment.Rendered(argv, Environment.inherited(), Network.SHARED),
                Output.unsaved(),
                target.limits().trial(true));
        try {
            return Files.readAllBytes(encoded);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void run(Target target, String key, Environment.Rendered command, Output output, Duration limit) {
        OptionalInt exit = command.network()
                .enter(() -> ProcessTree.start(
                        command.argv(), target.folder(), command.variables(), ProcessTree.NO_INPUT, output))
                .finish(limit);
        if (exit.orElse(-1) != 0) {
            String how = exit.isPresent()
                    ? "exited with code " + exit.getAsInt()
                    : "ran for more than " + limit.toSeconds() + " s";
            throw new Obstacle(
                    exit.orElse(-1) == ProcessTree.COMMAND_NOT_FOUND ? Cause.COMMAND_NOT_FOUND : Cause.BUILD_FAILED,
                    "The %s command %s. Make it work from the target file's folder. Its last output:\n%s"
                            .formatted(key, how, output.tail().indent(2).stripTrailing()));
        }
    }
}
