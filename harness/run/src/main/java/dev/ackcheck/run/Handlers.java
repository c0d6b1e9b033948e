package dev.ackcheck.run;

import static java.util.Objects.requireNonNull;

import dev.ackcheck.handler.Feed;
import dev.ackcheck.handler.HandlerMain;
import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.OwnClassPath;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Command;
import dev.ackcheck.spec.Consumes;
import dev.ackcheck.spec.JavaLaunch;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.io.File;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Makes the command that runs a {@code java.handler} under Ackcheck's loop. */
record Handlers(Target target, JavaLaunch java, String handler) {
    private static final String BROKER_URL = "${broker.url}";
    private static final List<String> MAIN = List.of(HandlerMain.class.getName());

    Command command(List<String> usersClassPath) {
        List<String> classPath = new ArrayList<>(usersClassPath);
        classPath.add(Path.of(URI.create(HandlerMain.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toString()))
                .toString());
        check(classPath);
        List<Template> args = new ArrayList<>(List.of(
                Template.literal(handler), Template.literal(String.join(File.pathSeparator, OwnClassPath.entries()))));
        // No other argument can be this placeholder, since names take none.
        feed().arguments()
                .forEach(word -> args.add(word.equals(BROKER_URL) ? new Template(word) : Template.literal(word)));
        return new JavaLaunch(java.home(), java.code(), MAIN, java.options(), args, null).command(classPath);
    }

    private Feed feed() {
        Consumes consumes = requireNonNull(target.consumes());
        String bodyField = consumes.message().fields().entrySet().stream()
                .filter(field -> field.getValue().equals(consumes.message().body()))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse("body");
        return new Feed(
                target.broker().type(),
                BROKER_URL,
                consumes.from(),
                Objects.requireNonNullElse(consumes.group(), "ackcheck-handler"),
                bodyField);
    }

    /** Before any server starts, and in the user's JDK. An agent among the options might wait for a debugger. */
    private void check(List<String> classPath) {
        List<Template> options = java.options().stream()
                .filter(option -> option.placeholders().isEmpty()
                        && Stream.of("--enable-preview", "--add-modules=").anyMatch(option.text()::startsWith))
                .toList();
        List<String> argv = new JavaLaunch(
                        java.home(), java.code(), MAIN, options, List.of(Template.literal(handler)), null)
                .command(classPath)
                .argv(name -> null);
        Map<String, String> env = new HashMap<>(System.getenv());
        // The locale decides how the JVM reads a path.
        env.keySet().removeIf(name -> !name.matches("PATH|LANG|LC_\\w+|LD_LIBRARY_PATH"));
        Output output = Output.unsaved();
        // Any other failure will come again at the real start, and is explained there.
        if (ProcessTree.run(argv, target.folder(), env, output, Duration.ofMinutes(1))
                        .orElse(0)
                == HandlerMain.UNFIT) {
            throw new Obstacle(Cause.BUILD_FAILED, output.tail().strip());
        }
    }
}
