package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Real Maven, with a local repository and an Ackcheck cache that keep this build's artifacts out of the user's. */
record Maven(String command, Path repository, Path cache) implements AutoCloseable {
    static final String VERSION = System.getProperty("ackcheck.version");
    static final String DEPENDENCY_PLUGIN = "org.apache.maven.plugins:maven-dependency-plugin:3.11.0";

    record Build(int exitCode, String console) {
        Build assertExit(int expected) {
            assertThat(exitCode).as(console).isEqualTo(expected);
            return this;
        }
    }

    /** Links to all that the usual repository has fetched, but for the folder that Ackcheck's group is in. */
    static Maven in(Path folder) throws IOException {
        Path repository = Files.createDirectories(folder.resolve("repository"));
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("ackcheck.local-repository")))) {
            for (Path group : groups.filter(path -> !path.endsWith("dev")).toList()) {
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
            }
        }
        return new Maven("mvn", repository, folder.resolve("a cache"));
    }

    /** The same repository under another release of Maven, which this one fetches. */
    Maven release(String version, Path folder) {
        String archive = "-Dartifact=org.apache.maven:apache-maven:" + version + ":tar.gz:bin";
        run(folder, List.of(DEPENDENCY_PLUGIN + ":unpack", archive, "-DoutputDirectory=" + folder))
                .assertExit(0);
        return new Maven(folder.resolve("apache-maven-" + version + "/bin/mvn").toString(), repository, cache);
    }

    Build run(Path project, List<String> args) {
        List<String> argv = new ArrayList<>(List.of(command, "-B", "-ntp", "-Dmaven.repo.local=" + repository));
        argv.addAll(args);
        return execute(project, argv);
    }

    Build execute(Path project, List<String> argv) {
        Map<String, String> env = new HashMap<>(System.getenv());
        env.put("ACKCHECK_CACHE", cache.toString());
        env.putIfAbsent("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        StringBuffer console = new StringBuffer();
        Output output = new Output(null, line -> console.append(line).append('\n'));
        int exitCode = ProcessTree.run(argv, project, env, output, Duration.ofMinutes(20))
                .orElseThrow(() -> new AssertionError(argv.get(0) + " did not end:\n" + console));
        return new Build(exitCode, console.toString());
    }

    /** JUnit warns of each link that it finds in a temporary folder. */
    @Override
    public void close() throws IOException {
        try (Stream<Path> groups = Files.list(repository)) {
            for (Path link : groups.filter(Files::isSymbolicLink).toList()) {
                Files.delete(link);
            }
        }
    }
}
