package dev.ackcheck.init;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaunchTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java -jar app.jar                 | java: {jar: app.jar}
            java -Dx=1 -cp a:lib/* shop.App on | java: {classpath: [a, "lib/*"], main: shop.App, options: ["-Dx=1"], args: [on]}
            /opt/jdk/bin/java -jar app.jar    | java: {jar: app.jar, home: "/opt/jdk"}
            java App.java                     | run: [java, App.java]
            java -cp                          | run: [java, "-cp"]
            """)
    void writesJavaForAPlainCallOfIt(String command, String line) {
        assertThat(text(Launch.of(List.of(command.split(" "))))).isEqualTo(line + "\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            package.json | {"scripts": {"start": "node web.js", "jobs": "tsc && node dist/mailer.js"}} | src/mailer.ts | run: [node, dist/mailer.js]
            package.json | {"scripts": {"dev:worker": "x", "worker": "tsx src/main.ts"}}               | src/a.ts      | run: [node_modules/.bin/tsx, src/main.ts]
            Procfile     | web: gunicorn app\\r\\nworker: python tasks.py\\r\\n                        | jobs/a.py     | run: [python3, tasks.py]
            Dockerfile   | FROM x\\nENTRYPOINT ["ruby"]\\nCMD ["run.rb"]                               | lib/a.rb      | run: [ruby, run.rb]
            README.md    | Nothing                                                                     | worker.py     | run: [python3, worker.py]
            """)
    void findsTheCommandThatStartsAConsumer(String file, String content, String consumer, String line)
            throws IOException {
        Files.writeString(folder.resolve(file), "\uFEFF" + content.translateEscapes());

        assertThat(text(new Launches(folder).of(consumer, true).orElseThrow())).endsWith(line + "\n");
    }

    @Test
    void buildsAModuleWithItsReactor() throws IOException {
        Files.writeString(folder.resolve("settings.gradle"), "include 'services:billing'");
        Path sources = Files.createDirectories(folder.resolve("services/billing/src/main/kotlin"));
        Files.writeString(sources.resolve("App.kt"), "package shop\nfun main() {}");

        assertThat(text(new Launches(folder.resolve("services/billing"))
                        .of("App.kt", true)
                        .orElseThrow()))
                .isEqualTo("java: {project: \"../..\", module: services/billing, main: shop.AppKt}\n");
    }

    private static String text(Launch launch) {
        Yaml file = new Yaml();
        launch.write(file);
        return file.toString();
    }
}
