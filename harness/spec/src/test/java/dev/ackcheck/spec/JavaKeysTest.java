package dev.ackcheck.spec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JavaKeysTest extends ReaderFixture {
    private static String withJava(String keys) {
        return SMALLEST.replace("run: node worker.js", "java: {" + keys + "}");
    }

    @Test
    void optionsGoBeforeTheClassAndArgumentsAfterIt() {
        JavaLaunch java = read(withJava(
                        "project: .., module: orders, main: com.acme.App, home: /jdk, options: -Xmx64m, args: ['--port=${port}']"))
                .programs()
                .get(0)
                .java();

        assertThat(java.code()).isEqualTo(new JavaLaunch.Code.Project("..", "orders"));
        assertThat(java.command(List.of("a b", "${c}")).argv(name -> "80"))
                .containsExactly("/jdk/bin/java", "-Xmx64m", "-cp", "a b:${c}", "com.acme.App", "--port=80");
    }

    @Test
    void aJarIsRunAsItIs() {
        assertThat(read(withJava("jar: app.jar")).programs().get(0).run().argv(name -> null))
                .endsWith("-jar", "app.jar")
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            project: .                  | lacks "main"
            project: ., jar: a.jar      | has both project and jar
            handler: App                | as in com.acme.Orders#handle
            handler: App#handle()       | as in com.acme.Orders#handle
            handler: App#run, main: App | has both
            handler: App#run, args: x   | is for a main class
            jar: a.jar, main: App       | manifest
            main: App, module: orders   | needs a project
            project: ., main: App.java  | full name
            project: ., main: -version  | full name
            """)
    void saysWhatIsWrong(String keys, String words) {
        assertError(withJava(keys)).startsWith(":1:").contains(words);
    }

    @Test
    void aHandlersJarIsItsClassPath() {
        JavaLaunch java = read(withJava("jar: app.jar, handler: com.acme.Orders$Inner#handle"))
                .programs()
                .get(0)
                .java();

        assertThat(java.handler()).isEqualTo("com.acme.Orders$Inner#handle");
        assertThat(java.code()).isEqualTo(new JavaLaunch.Code.Listed(List.of("app.jar")));
    }

    @Test
    void refusesAHandlerOnBullmq() {
        Path file = write(
                "a.ackcheck.yaml",
                withJava("handler: App#handle").replace("rabbitmq", "bullmq").getBytes(UTF_8));

        assertThatThrownBy(() -> new TargetReader().read(file)).hasMessageContainingAll(":1:", "no Java client");
    }

    @Test
    void refusesAHandlerThatIsNotTheConsumer() {
        assertError(SMALLEST.replace(
                        "run: node worker.js",
                        "processes: {a: {run: x}, b: {java: {handler: App#handle}, role: relay}}"))
                .contains("processes.b.java.handler", "consumes nothing");
    }

    @Test
    void refusesARetryQueueThatNoLoopWouldRead() {
        assertError(withJava("handler: App#handle").replace("from: orders", "from: orders, retry: later"))
                .startsWith(":3:")
                .contains("not read by a handler's loop");
    }

    @Test
    void takesThePlaceOfRun() {
        assertError(with("java: {jar: a.jar}")).contains("has both java and run");
    }
}
