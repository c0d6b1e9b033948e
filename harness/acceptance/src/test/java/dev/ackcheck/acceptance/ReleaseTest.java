package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.zip.ZipFile;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class ReleaseTest {
    @Test
    void deploysACleanCopyToAFolderThatAProjectCanBuildFrom(@TempDir Path temp) throws Exception {
        Path copy = temp.resolve("checkout");
        FileUtils.copyDirectory(
                Expectation.ROOT.toFile(), copy.toFile(), file -> !Set.of("target", "node_modules", ".venv", ".git")
                        .contains(file.getName()));
        Path published = temp.resolve("published");

        try (Maven maven = Maven.in(temp.resolve("maintainer"))) {
            String destination = "-DaltDeploymentRepository=folder::" + published.toUri();
            maven.run(copy, List.of("-Prelease", "-Dmaven.test.skip=true", destination, "deploy"))
                    .assertExit(0);
        }

        Path group = published.resolve("dev/ackcheck");
        List<String> artifacts = List.of(group.toFile().list());
        assertThat(artifacts)
                .contains("ackcheck-junit", "ackcheck-engine", "ackcheck-parent")
                .doesNotContain("ackcheck-acceptance", "examples");
        for (String artifact : artifacts) {
            assertComplete(group.resolve(artifact + "/" + Maven.VERSION + "/" + artifact + "-" + Maven.VERSION));
        }
        try (Maven maven = Maven.in(temp.resolve("user"))) {
            assertTheEngineRuns(maven, temp, published, "ackcheck-junit");
            assertTheEngineRuns(maven, temp, published, "ackcheck-engine");
        }
    }

    private static void assertComplete(Path stem) throws IOException {
        assertThat(Path.of(stem + ".pom")).content().contains("<name>", "<description>");
        assertThat(Path.of(stem + ".pom.sha1")).isNotEmptyFile();
        assertThat(Path.of(stem + ".pom.asc")).doesNotExist();
        if (hasClasses(Path.of(stem + ".jar"))) {
            assertThat(Path.of(stem + "-sources.jar")).isNotEmptyFile();
            assertThat(Path.of(stem + "-javadoc.jar")).isNotEmptyFile();
        }
    }

    private static boolean hasClasses(Path jar) throws IOException {
        if (!Files.exists(jar)) {
            return false;
        }
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            return zip.stream().anyMatch(entry -> entry.getName().endsWith(".class"));
        }
    }

    /** Only the real engine can say that a target file is missing. {@link UserBuildsTest} goes on to verdicts. */
    private static void assertTheEngineRuns(Maven maven, Path temp, Path published, String artifact) throws Exception {
        UserProject project = UserProject.of(
                maven,
                temp.resolve(artifact),
                List.of("plain"),
                "-Ppublished",
                "-Dackcheck.repository=" + published.toUri(),
                "-Dackcheck.artifact=" + artifact,
                "-Djunit.version=5.14.4",
                "-Dmaven-surefire-plugin.version=3.6.1");

        assertThat(project.mvn("test", "-Dtest=MissingTest").assertExit(1).console())
                .contains("missing.ackcheck.yaml: there is no such file");
        assertThat(project.reported("MissingTest")).singleElement().asString().endsWith("is a valid target: error");
    }
}
