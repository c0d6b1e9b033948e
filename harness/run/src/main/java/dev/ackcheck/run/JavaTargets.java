package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.os.OwnClassPath;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.JavaLaunch;
import dev.ackcheck.spec.Program;
import dev.ackcheck.spec.Target;
import dev.ackcheck.spec.Template;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Gives each {@code java} process its class path and its framework's settings. A project is built once in a run. */
final class JavaTargets {
    private final Path scratch;
    private final Consumer<String> progress;
    private final Map<JavaProject, Supplier<List<String>>> built = new ConcurrentHashMap<>();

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
        Map<String, Template> env = FrameworkSettings.of(target, program);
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
        if (java.code() instanceof JavaLaunch.Code.Project source) {
            JavaProject project = new JavaProject(
                    target.folder().resolve(source.project()).normalize(),
                    source.module(),
                    java.home() == null ? null : target.folder().resolve(java.home()));
            return built.computeIfAbsent(project, key -> outcome(target, project, log.get()))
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
    private Supplier<List<String>> outcome(Target target, JavaProject project, Path log) {
        try {
            progress.accept(target.name() + ": building");
            List<String> classPath = project.build(target, scratch, log);
            return () -> classPath;
        } catch (Obstacle failure) {
            return () -> {
                throw failure;
            };
        }
    }
}
