package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.OwnClassPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.JavaLaunch;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import dev.ackcheck.trial.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Gives each {@code java} process its class path and Spring Boot's settings. A Maven project is built once in a run. */
final class JavaTargets {
    private static final String CLASS_PATH_GOAL =
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";

    private final Path scratch;
    private final Consumer<String> progress;
    private final Map<List<Object>, Supplier<List<String>>> built = new ConcurrentHashMap<>();

    JavaTargets(Path scratch, Consumer<String> progress) {
        this.scratch = scratch;
        this.progress = progress;
    }

    Target prepare(Target target, Supplier<Path> log) {
        return target.running(target.programs().stream()
                .map(program -> prepare(target, program, log))
                .toList());
    }

    private Program prepare(Target target, Program program, Supplier<Path> log) {
        JavaLaunch java = program.java();
        if (java == null) {
            return program;
        }
        Map<String, Template> env = SpringSettings.of(target, program);
        env.keySet().removeAll(target.env().keySet());
        env.putAll(program.env());
        List<String> classPath = classPath(target, java, log);
        String handler = java.handler();
        return new Program(
                program.name(),
                handler == null ? java.command(classPath) : new Handlers(target, java, handler).command(classPath),
                env,
                program.ready(),
                program.roles(),
                java);
    }

    private List<String> classPath(Target target, JavaLaunch java, Supplier<Path> log) {
        if (java.code() instanceof JavaLaunch.Code.Listed listed) {
            return listed.classPath();
        }
        if (java.code() instanceof JavaLaunch.Code.Maven maven) {
            Path project = target.folder().resolve(maven.project()).normalize();
            return built.computeIfAbsent(
                            List.of(project, maven.module()),
                            key -> outcome(target, project, maven.module(), log.get()))
                    .get();
        }
        String handler = java.handler();
        String main = handler == null ? java.entry().get(0) : handler.substring(0, handler.indexOf('#'));
        if (ClassLoader.getSystemResource(main.replace('.', '/') + ".class") == null) {
            throw new Obstacle(
                    Cause.BUILD_FAILED,
                    main
                            + " is not on the class path of this run. Give java a project, a jar or a classpath; only under JUnit is the test's own the default.");
        }
        return OwnClassPath.ofJvm();
    }

    /** A failure is kept too, so that the project's other targets do not try again. */
    private Supplier<List<String>> outcome(Target target, Path project, String module, Path log) {
        try {
            List<String> classPath = build(target, project, module, log);
            return () -> classPath;
        } catch (Obstacle failure) {
            return () -> {
                throw failure;
            };
        }
    }

    private List<String> build(Target target, Path project, String module, Path log) {
        Path home = project.resolve(module);
        if (!Files.exists(home.resolve("pom.xml"))) {
            throw new Obstacle(
                    Cause.BUILD_FAILED,
                    "There is no pom.xml in " + home
                            + ". Correct java.project; for Gradle and the rest, use build with java.jar or java.classpath.");
        }
        progress.accept(target.name() + ": building");
        // Each module of a reactor overwrites it, and the one that was asked for comes last.
        Path listing = scratch.resolve("class-path-" + UUID.randomUUID());
        List<String> argv = new ArrayList<>(List.of(
                "mvn",
                "-B",
                "-q",
                "-f",
                project.resolve("pom.xml").toString(),
                "compile",
                CLASS_PATH_GOAL,
                "-DincludeScope=runtime",
                "-Dmdep.outputFile=" + listing));
        if (!module.isEmpty()) {
            argv.addAll(List.of("-pl", module, "-am"));
        }
        Commands.build(target, "Maven", argv, log);
        try {
            return Stream.of(
                            home.resolve("target/classes").toString(),
                            Files.readString(listing).strip())
                    .filter(part -> !part.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new Obstacle(
                    Cause.BUILD_FAILED,
                    "Maven listed no class path for " + home + " (" + e
                            + "). Use build with java.jar or java.classpath.");
        }
    }
}
