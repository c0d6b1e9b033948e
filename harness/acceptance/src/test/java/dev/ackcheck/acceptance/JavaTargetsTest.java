package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.spi.ToolProvider;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("full")
class JavaTargetsTest {
    private static final String MAIN = TwiceCharging.class.getName();
    private static final Path CLASSES = Path.of("target/test-classes").toAbsolutePath();

    @TempDir
    Path folder;

    private Expectation service(String name, String promise, String keys) throws IOException {
        return Expectation.of(Files.writeString(folder.resolve(name + ".ackcheck.yaml"), """
                # V307: %s
                java: {%s, args: "${http.url}"}
                trigger: {http: "POST http://127.0.0.1:${port}/orders"}
                effects: {charge: {http: POST /charges}}
                """.formatted(promise, keys)));
    }

    @Test
    void findsTheClassesInEachPlaceOrSaysWhyNot() throws IOException {
        ToolProvider.findFirst("jar")
                .orElseThrow()
                .run(
                        System.out,
                        System.err,
                        "-cfe",
                        folder.resolve("an app.jar").toString(),
                        MAIN,
                        "-C",
                        CLASSES.toString(),
                        ".");
        FileUtils.copyDirectory(
                new File("src/test/reactor"), folder.resolve("a shop").toFile());
        List<Expectation> targets = List.of(
                Expectation.of(folder.resolve("a shop/ackcheck.yaml")),
                service("jar", "CONFIRMED", "jar: an app.jar"),
                service("listed", "CONFIRMED", "classpath: ['" + CLASSES + "'], main: " + MAIN),
                service("own", "CONFIRMED", "main: " + MAIN),
                service("stranger", "INCONCLUSIVE (build-failed)", "main: com.acme.App"),
                service("no-pom", "INCONCLUSIVE (build-failed)", "project: ., main: com.acme.App"));

        EngineRun run = EngineRun.of("java", targets, false);

        targets.forEach(target -> target.check(run.results().get(target.id())));
        assertThat(run.results().get("stranger/V307").summary())
                .contains("stranger.ackcheck.yaml:2:", "Give java a project");
        assertThat(run.results().get("no-pom/V307").summary()).contains("no pom.xml");
    }

    @Test
    void buildsAGradleModuleWithTheOneThatItNeeds() throws IOException {
        Path sources = Files.createDirectories(folder.resolve("a shop/app/src/main/java"));
        Files.writeString(folder.resolve("a shop/settings.gradle"), "include 'app', 'lib'");
        Files.writeString(
                folder.resolve("a shop/app/build.gradle"),
                "plugins { id 'java' }\ndependencies { implementation project(':lib') }");
        Files.writeString(
                Files.createDirectories(folder.resolve("a shop/lib")).resolve("build.gradle"),
                "plugins { id 'java-library' }\ndependencies { api files('" + CLASSES + "') }");
        Files.writeString(
                sources.resolve("App.java"),
                "class App { public static void main(String[] a) throws Exception { Class.forName(\"" + MAIN
                        + "\").getMethod(\"main\", String[].class).invoke(null, (Object) a); } }");
        Expectation target = service("gradle", "CONFIRMED", "project: a shop, module: app, main: App");

        target.check(EngineRun.of("gradle", List.of(target), false).results().get(target.id()));
    }
}
