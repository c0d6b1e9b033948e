package dev.ackcheck.init;

import static java.util.stream.Collectors.joining;

import dev.ackcheck.oracles.ShellWord;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Works out the {@code java} key for a Maven or Gradle module. */
record JavaLaunches(Path folder) {
    private static final Pattern RELEASE = Pattern.compile(
            "(?:<(?:java\\.version|maven\\.compiler\\.(?:release|source|target)|release|source)>(?:1\\.(?=\\d\\d))?|JavaLanguageVersion\\.of\\(|jvmToolchain\\(|sourceCompatibility ?= ?(?:JavaVersion\\.VERSION_|[\"']))(\\d\\d)\\b");
    private static final Pattern PACKAGE = Pattern.compile("(?m)^package ([\\w.]+)");

    Optional<Launch> find() {
        Path root = root();
        String builds = buildOf(folder) + buildOf(root);
        Optional<Path> jdk = RELEASE.matcher(builds)
                .results()
                .map(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .filter(wanted -> wanted != Runtime.version().feature())
                .flatMap(JavaLaunches::jdkFrom)
                .filter(home -> versionOf(home) != Runtime.version().feature());
        Map<String, String> java = new LinkedHashMap<>();
        String build = null;
        if (builds.contains("quarkus")) {
            // It is wired together at build time, so its classes alone do not start.
            boolean maven = Files.exists(folder.resolve("pom.xml"));
            build = jdk.map(home -> "JAVA_HOME=" + ShellWord.of(home.toString()) + " ")
                            .orElse("")
                    + (maven ? "mvn -B -q -DskipTests package" : "gradle -q --no-daemon quarkusBuild")
                    + (maven && !root.equals(folder)
                            ? " -f " + ShellWord.of(folder.relativize(root).toString()) + " -am -pl "
                                    + ShellWord.of(root.relativize(folder).toString())
                            : "");
            java.put("jar", (maven ? "target" : "build") + "/quarkus-app/quarkus-run.jar");
        } else {
            Optional<String> main = mainClass();
            if (main.isEmpty()) {
                return Optional.empty();
            }
            java.put(
                    "project",
                    Launch.text(
                            root.equals(folder) ? "." : folder.relativize(root).toString()));
            if (!root.equals(folder)) {
                java.put("module", Launch.text(root.relativize(folder).toString()));
            }
            java.put("main", Launch.text(main.get()));
        }
        jdk.ifPresent(home -> java.put("home", Launch.text(home.toString())));
        return Optional.of(new Launch(build, List.of(), java));
    }

    /** The outermost build that lists the folder among its modules. */
    Path root() {
        Path root = folder;
        for (Path above = folder.getParent(); above != null; above = above.getParent()) {
            String module = Pattern.quote(above.relativize(root).toString());
            String listing = Stream.of("pom.xml", "settings.gradle", "settings.gradle.kts")
                    .map(above::resolve)
                    .map(Launches::text)
                    .collect(joining());
            if (Pattern.compile("<module>\\s*(\\./)?" + module + "/?\\s*</module>|[\"']:?" + module.replace('/', ':')
                            + "[\"']")
                    .matcher(listing)
                    .find()) {
                root = above;
            }
        }
        return root;
    }

    private static String buildOf(Path module) {
        return Stream.of("pom.xml", "build.gradle", "build.gradle.kts")
                .map(module::resolve)
                .map(Launches::text)
                .collect(joining());
    }

    /** A framework's application comes first, and then one whose name says that it consumes. */
    private Optional<String> mainClass() {
        try (Stream<Path> files = Files.walk(folder.resolve("src/main"))) {
            return files.filter(file -> file.toString().matches(".*\\.(java|kt)"))
                    .filter(file -> Pattern.compile("(void|fun) main\\(")
                            .matcher(Launches.text(file))
                            .find())
                    .sorted()
                    .min(Comparator.comparing((Path file) -> !Launches.text(file)
                                    .matches("(?s).*(SpringApplication|Micronaut|runApplication).*"))
                            .thenComparing(file -> !file.toFile().getName().matches(".*(Consumer|Worker|Listener).*")))
                    .map(file -> PACKAGE.matcher(Launches.text(file))
                                    .results()
                                    .findFirst()
                                    .map(found -> found.group(1) + ".")
                                    .orElse("")
                            + file.toFile()
                                    .getName()
                                    .replaceFirst("\\.java$", "")
                                    .replaceFirst("\\.kt$", "Kt"));
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    /** The oldest that will do, among those beside the one that runs Ackcheck. An old Lombok fails on a later one. */
    private static Optional<Path> jdkFrom(int wanted) {
        return Stream.ofNullable(Path.of(System.getProperty("java.home"))
                        .toFile()
                        .getParentFile()
                        .listFiles())
                .flatMap(Stream::of)
                .map(File::toPath)
                .filter(home -> Files.isExecutable(home.resolve("bin/javac")) && versionOf(home) >= wanted)
                .sorted()
                .min(Comparator.comparingInt(JavaLaunches::versionOf));
    }

    private static int versionOf(Path home) {
        return Pattern.compile("JAVA_VERSION=\"(\\d{1,3})")
                .matcher(Launches.text(home.resolve("release")))
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .findFirst()
                .orElse(0);
    }
}
