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
            package.json | {"scripts": {"start": "prisma migrate deploy && node app.js"}}              | src/a.js      | run: [node, app.js]
            package.json | {"scripts": {"start:a": "nest start api", "start:b": "nest start mailer"}}  | apps/mailer/src/a.ts | run: [node, dist/apps/mailer/main]
            compose.yaml | services:\\n  queue: {image: x, command: redis-server}\\n  mail-worker: {build: ., command: [node, out/w.js]} | lib/a.ts | run: [node, out/w.js]
            compose.yaml | services: [                                                                 | worker.py     | run: [python3, worker.py]
            README.md    | Nothing                                                                     | worker.py     | run: [python3, worker.py]
            """)
    void findsTheCommandThatStartsAConsumer(String file, String content, String consumer, String line)
            throws IOException {
        Files.writeString(folder.resolve(file), "\uFEFF" + content.translateEscapes());

        assertThat(text(new Launches(folder).of(consumer, true).get(0))).endsWith(line + "\n");
    }

    @Test
    void celeryTasksAreRunByTheirApplicationWhateverAPackageJsonSays() throws IOException {
        Files.writeString(folder.resolve("package.json"), "{\"scripts\": {\"start\": \"webpack\"}}");
        Files.writeString(
                Files.createDirectory(folder.resolve("shop")).resolve("celery.py"), "app.autodiscover_tasks()");
        Files.createDirectories(folder.resolve("node_modules/.bin"));
        Files.writeString(folder.resolve("shop/tasks.py"), "@shared_task\ndef charge(): pass");

        assertThat(text(new Launches(folder).of("shop/tasks.py", true).get(0)))
                .startsWith("run: [python3")
                .contains("shop.celery");
    }

    @Test
    void codeThatWorkersShareIsStartedByEachOfThem() throws IOException {
        Files.writeString(
                folder.resolve("Procfile"), "web: node w.js\nmail-worker: node m.js\nsms-worker: node s.js\n");

        assertThat(new Launches(folder).of("lib/base.js", true))
                .map(launch -> launch.command().get(1))
                .containsExactly("m.js", "s.js");
    }

    @Test
    void buildsAModuleWithItsReactor() throws IOException {
        Files.writeString(folder.resolve("settings.gradle"), "include 'services:billing'");
        Path sources = Files.createDirectories(folder.resolve("services/billing/src/main/kotlin"));
        Files.writeString(sources.resolve("App.kt"), "package shop\nfun main() {}");

        assertThat(text(new Launches(folder.resolve("services/billing"))
                        .of("App.kt", true)
                        .get(0)))
                .isEqualTo("java: {project: \"../..\", module: services/billing, main: shop.AppKt}\n");
    }

    private static String text(Launch launch) {
        Yaml file = new Yaml();
        launch.write(file);
        return file.toString();
    }
}
