package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Builds projects whose one link to Ackcheck is ackcheck-junit. Needs the packaged jars. */
@Tag("full")
class UserBuildsTest {
    private static final String OLDEST_JUNIT = "-Djunit.version=5.9.3";
    private static final String NEWEST_JUNIT = "-Djunit.version=6.1.3";
    private static final String SUREFIRE = "-Dmaven-surefire-plugin.version=";

    @TempDir
    Path temp;

    private Maven maven;

    @BeforeEach
    void offerOnlyWhatAUserFetches() throws IOException {
        maven = Maven.in(temp);
        for (var module : Map.of("parent", "", "marker", "harness/marker", "junit", "harness/junit")
                .entrySet()) {
            String artifact = "ackcheck-" + module.getKey();
            String name = artifact + "-" + Maven.VERSION;
            Path from = Expectation.ROOT.resolve(module.getValue());
            Path to = Files.createDirectories(
                    maven.repository().resolve("dev/ackcheck/" + artifact + "/" + Maven.VERSION));
            Files.copy(from.resolve("pom.xml"), to.resolve(name + ".pom"));
            if (!module.getValue().isEmpty()) {
                Files.copy(from.resolve("target/" + name + ".jar"), to.resolve(name + ".jar"));
            }
        }
    }

    @AfterEach
    void unlink() throws IOException {
        maven.close();
    }

    @Test
    void aFindingFailsSpringBoot3OnTheSurefireThatLosesOtherEnginesFailures() throws Exception {
        assertRed(project(List.of("spring", "boot-3")), "3.5.3", "junit-platform-engine-1.12.2.jar");
    }

    @Test
    void aFindingFailsSpringBoot4OnJUnit6AndTheLatestSurefire() throws Exception {
        // That Surefire refuses Maven 3.8.
        maven = maven.release("3.9.16", temp);

        assertRed(project(List.of("spring", "boot-4"), SUREFIRE + "3.7.0"), "3.7.0", "junit-platform-engine-6.1.3.jar");
    }

    @Test
    void aFindingFailsAnOldKafkaClientOnTheOldestJUnitAndSurefire() throws Exception {
        assertRed(project(List.of("plain"), OLDEST_JUNIT, SUREFIRE + "3.2.5"), "3.2.5", "kafka-clients-2.8.2.jar");
    }

    @Test
    void aHandlersLoopIsNotDisturbedByTheProjectsOldKafkaClient() throws Exception {
        UserProject project = project(List.of("plain"), OLDEST_JUNIT, SUREFIRE + "3.2.5");

        project.mvn("test", "-Dtest=HandlerTest").assertExit(1);

        assertThat(project.reported("HandlerTest")).containsExactly("handler V292 duplicate-replay: failure");
    }

    @Test
    void theFixedTwinStaysGreen() throws Exception {
        UserProject project = project(List.of("plain"), NEWEST_JUNIT, SUREFIRE + "3.5.3");

        Maven.Build build = project.mvn("test", "-Dtest=FixedTest,OwnTest").assertExit(0);

        assertThat(project.reported("FixedTest"))
                .containsExactlyInAnyOrder("fixed V292 duplicate-replay: passed", "fixed V302 cdc: skipped");
        assertUndisturbed(project, build);
    }

    @Test
    void nothingIsUnpackedUntilAMarkerRunsAndBadInputFailsTheBuild() throws Exception {
        UserProject project = project(List.of("plain"), OLDEST_JUNIT, SUREFIRE + "3.5.3");

        project.mvn("test", "-Dtest=OwnTest").assertExit(0);
        assertThat(maven.cache()).doesNotExist();

        Maven.Build noFile = project.mvn("test", "-Dtest=MissingTest,OwnTest").assertExit(1);
        assertThat(noFile.console()).contains("no such file", "Tests run: 2, Failures: 0, Errors: 1");

        Maven.Build noProvider = project.mvn("test", "-Dtest=FixedTest,OwnTest", "-Dackcheck.provider=cloud")
                .assertExit(1);
        assertThat(noProvider.console()).contains("ackcheck.provider is cloud");
    }

    @Test
    void aProjectWithNoJUnit5DoesNotCompile() throws Exception {
        UserProject project = project(List.of("plain"), SUREFIRE + "3.5.3");
        project.drop("org.junit.jupiter");
        Files.delete(project.folder().resolve("src/test/java/shop/OwnTest.java"));

        assertThat(project.mvn("test").assertExit(1).console()).contains("BrokenTest.java", "needs JUnit 5 or 6");
    }

    @Test
    void gradleFailsOnAFindingAndPassesItsTwin() throws Exception {
        UserProject project = project(List.of("plain", "gradle"), NEWEST_JUNIT, SUREFIRE + "3.5.3");
        // Gradle then finds all that it needs in Maven's repository.
        project.mvn("test", "-Dtest=OwnTest").assertExit(0);

        Maven.Build both = project.gradle("--tests=BrokenTest", "--tests=FixedTest", "--tests=OwnTest");
        Maven.Build noPlatform = project.gradle("-PnoPlatform");

        assertThat(both.assertExit(1).console()).contains("5 tests completed, 1 failed, 2 skipped");
        assertThat(both.console()).contains("broken V292 duplicate-replay FAILED");
        assertThat(noPlatform.assertExit(1).console()).contains("did not discover any tests");
    }

    private UserProject project(List<String> layers, String... options) throws IOException {
        return UserProject.of(maven, temp.resolve("a shop"), layers, options);
    }

    private static void assertRed(UserProject project, String surefire, String jar) throws Exception {
        Maven.Build build = project.mvn("test", "-Dtest=BrokenTest,OwnTest").assertExit(1);

        assertThat(build.console())
                .contains(":" + surefire + ":test", "CONFIRMED", "Tests run: 3, Failures: 1, Errors: 0, Skipped: 1");
        assertThat(project.reported("BrokenTest"))
                .containsExactlyInAnyOrder("broken V292 duplicate-replay: failure", "broken V302 cdc: skipped");
        assertThat(project.testedJars()).contains(jar);
        assertUndisturbed(project, build);
    }

    private static void assertUndisturbed(UserProject project, Maven.Build build) throws IOException {
        assertThat(build.console())
                .contains("the project's own log line")
                .doesNotContain("SLF4J", "AdminClientConfig", "Corrupted");
        List<String> expected = new ArrayList<>(project.jarsWithoutAckcheck());
        expected.add("ackcheck-junit-" + Maven.VERSION + ".jar");
        expected.add("ackcheck-marker-" + Maven.VERSION + ".jar");
        assertThat(project.testedJars()).containsExactlyInAnyOrderElementsOf(expected);
    }
}
