package dev.ackcheck.run;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.runtime.spi.Obstacle;
import dev.ackcheck.spec.Target;
import dev.ackcheck.trial.process.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Maven or Gradle project, or one module of it.
 *
 * @param jdk null for the one that the build tool finds itself
 */
record JavaProject(Path root, String module, @Nullable Path jdk) {
    private static final String CLASS_PATH_GOAL =
            "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:build-classpath";
    private static final String CLASS_PATH_TASK = """
            allprojects { p ->
              p.plugins.withId('java') {
                if (p.projectDir.canonicalFile == p.gradle.startParameter.currentDir.canonicalFile) {
                  p.tasks.register('ackcheckClassPath') {
                    def classPath = p.sourceSets.main.runtimeClasspath
                    def listing = new File(p.property('ackcheck.listing'))
                    dependsOn classPath
                    doLast { listing.setText(classPath.filter { it.exists() }.asPath, 'UTF-8') }
                  }
                }
              }
            }
            """;

    /** Compiles it, and returns its class path. */
    List<String> build(Target target, Path scratch, Path log) {
        Path home = root.resolve(module);
        boolean maven = Files.exists(home.resolve("pom.xml"));
        if (!maven
                && Stream.of("build.gradle", "build.gradle.kts")
                        .map(home::resolve)
                        .noneMatch(Files::exists)) {
            throw new Obstacle(
                    Cause.BUILD_FAILED,
                    "There is no pom.xml in " + home
                            + ", and no build.gradle. Correct java.project, or use build with java.jar or java.classpath.");
        }
        String tool = maven ? "Maven" : "Gradle";
        Path listing = scratch.resolve("class-path-" + UUID.randomUUID());
        try {
            List<String> argv = new ArrayList<>(jdk == null ? List.of() : List.of("env", "JAVA_HOME=" + jdk));
            argv.addAll(maven ? maven(listing) : gradle(listing));
            Commands.build(target, tool, argv, log);
            return Stream.of(
                            maven ? home.resolve("target/classes").toString() : "",
                            Files.readString(listing).strip())
                    .filter(part -> !part.isEmpty())
                    .toList();
        } catch (IOException e) {
            throw new Obstacle(
                    Cause.BUILD_FAILED,
                    tool + " listed no class path for " + home + " (" + e
                            + "). Use build with java.jar or java.classpath.");
        }
    }

    /** Each module of a reactor overwrites the listing, and the one that was asked for comes last. */
    private List<String> maven(Path listing) {
        List<String> argv = new ArrayList<>(List.of(
                "mvn",
                "-B",
                "-q",
                "-f",
                root.resolve("pom.xml").toString(),
                "compile",
                CLASS_PATH_GOAL,
                "-DincludeScope=runtime",
                "-Dmdep.outputFile=" + listing));
        if (!module.isEmpty()) {
            argv.addAll(List.of("-pl", module, "-am"));
        }
        return argv;
    }

    private List<String> gradle(Path listing) throws IOException {
        Path script = Files.writeString(Path.of(listing + ".gradle"), CLASS_PATH_TASK);
        Path wrapper = root.resolve("gradlew");
        return List.of(
                Files.isExecutable(wrapper) ? wrapper.toString() : "gradle",
                "-q",
                "--no-daemon",
                "--init-script",
                script.toString(),
                "-p",
                root.resolve(module).toString(),
                "-Packcheck.listing=" + listing,
                "ackcheckClassPath");
    }
}
