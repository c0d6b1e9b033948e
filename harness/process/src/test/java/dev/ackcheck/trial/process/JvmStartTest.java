package dev.ackcheck.trial.process;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import dev.ackcheck.runtime.os.SearchPath;
import dev.ackcheck.runtime.spi.Waiting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmStartTest {
    private static final Map<String, String> ENV =
            Map.of("PATH", System.getProperty("java.home") + "/bin:" + SearchPath.value());
    private static final String FIRST_COMPILER = "-XX:TieredStopAtLevel=1";

    @TempDir
    Path temporary;

    private Path folder;

    /** Says where its resources and a library's class come from. */
    public static final class Probe {
        public static void main(String[] args) throws IOException {
            ClassLoader loader = Probe.class.getClassLoader();
            System.out.println(List.of(args) + " " + loader.getResource("") + " "
                    + Collections.list(loader.getResources("META-INF/LICENSE.txt")));
            System.out.println(
                    FileUtils.class.getProtectionDomain().getCodeSource().getLocation());
        }
    }

    @BeforeEach
    void layOutAProject() throws Exception {
        folder = Files.createDirectories(temporary.resolve("shop"));
        String name = Probe.class.getName().replace('.', '/') + ".class";
        FileUtils.copyURLToFile(
                Probe.class.getResource("/" + name),
                folder.resolve("classes/" + name).toFile());
        FileUtils.touch(folder.resolve("classes/META-INF/LICENSE.txt").toFile());
        FileUtils.copyURLToFile(
                FileUtils.class.getProtectionDomain().getCodeSource().getLocation(),
                folder.resolve("lib/io.jar").toFile());
    }

    @Test
    void aLaterStartMapsAnArchiveAndFindsWhatItFoundBefore() {
        List<String> line = List.of(
                "/bin/sh", "-c", "exec java -cp 'classes:lib/*' '" + Probe.class.getName() + "' 'a b' '' $PATH");
        String plain = output(line);
        JvmStart first = start(line, ENV);
        assertThat(output(first.argv())).isEqualTo(plain);
        first.warmedUp().run();

        List<String> later = Waiting.soon()
                .atMost(Duration.ofMinutes(5))
                .until(() -> start(line, ENV).argv(), argv -> argv.toString().contains("SharedArchiveFile"));
        assertThat(later).contains(FIRST_COMPILER);
        assertThat(output(later)).isEqualTo(plain);
        List<String> logged = new ArrayList<>(later);
        logged.add(1, "-Xlog:class+load");
        assertThat(output(logged)).contains("org.apache.commons.io.FileUtils source: shared objects file");
    }

    @Test
    void aNewClassThatCouldHideAJarsGetsANewArchive() throws IOException {
        List<String> argv = List.of("java", "-cp", "classes:lib/*", "Main");
        String before = classPathOf(start(argv, ENV));
        assertThat(classPathOf(start(argv, ENV))).isEqualTo(before);

        FileUtils.touch(
                folder.resolve("classes/org/apache/commons/io/FileUtils.class").toFile());
        assertThat(classPathOf(start(argv, ENV))).isNotEqualTo(before);
    }

    @Test
    void theUsersOwnOptionsWin() {
        List<String> own = List.of("java", "-XX:-TieredCompilation", "-Xshare:off", "-cp", "lib/*", "Main");
        assertThat(start(own, ENV).argv()).isEqualTo(own);

        Map<String, String> env = new HashMap<>(ENV);
        env.put("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=4");
        assertThat(start(List.of("java", "-jar", "lib/io.jar"), env).argv())
                .doesNotContain(FIRST_COMPILER)
                .endsWith("-jar", "lib/io.jar");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "java -jar a.jar | tee log",
                "cd lib && java -jar a.jar",
                "java $(touch made)",
                "X=1 java Main",
                "node java"
            })
    void aLineThatIsMoreThanOneCallOfJavaIsLeftToTheShell(String script) {
        List<String> line = List.of("/bin/sh", "-c", script);

        assertThat(start(line, ENV).argv()).isEqualTo(line);
        assertThat(folder.resolve("made")).doesNotExist();
    }

    private static String classPathOf(JvmStart start) {
        return start.argv().get(start.argv().indexOf("-cp") + 1);
    }

    private JvmStart start(List<String> command, Map<String, String> env) {
        return JvmStart.of(command, env, folder, temporary.resolve("a cache"));
    }

    private String output(List<String> argv) {
        StringBuilder text = new StringBuilder();
        assertThat(ProcessTree.run(
                        argv,
                        folder,
                        ENV,
                        new Output(null, line -> text.append(line).append('\n')),
                        Duration.ofMinutes(5)))
                .as(text.toString())
                .hasValue(0);
        return text.toString();
    }
}
