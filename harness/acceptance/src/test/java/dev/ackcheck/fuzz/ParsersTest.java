package dev.ackcheck.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.ackcheck.runtime.os.Output;
import dev.ackcheck.runtime.os.ProcessTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ParsersTest {
    static Set<String> names() {
        return Parsers.ALL.keySet();
    }

    @ParameterizedTest
    @MethodSource("names")
    void holdsForItsSeedsAndForSmallChangesToThem(String name) throws IOException {
        Parser parser = Parsers.ALL.get(name);
        Random random = new Random(1);
        for (String seed : parser.seeds()) {
            assertThatCode(() -> parser.check(Parser.bytes(seed))).as(seed).doesNotThrowAnyException();
            for (int i = 0; i < 50; i++) {
                byte[] changed = Parser.bytes(seed);
                changed[random.nextInt(changed.length)] = (byte) random.nextInt();
                assertThatCode(() -> parser.check(changed))
                        .as(Parser.text(changed))
                        .doesNotThrowAnyException();
            }
        }
    }

    /** A failing input is saved in the parser's folder under target/fuzz. */
    @Tag("full")
    @ParameterizedTest
    @MethodSource("names")
    void holdsUnderJazzer(String name) throws IOException {
        Path folder = Path.of("target/fuzz", name).toAbsolutePath();
        Path corpus = Files.createDirectories(folder.resolve("corpus"));
        for (String seed : Parsers.ALL.get(name).seeds()) {
            Files.write(corpus.resolve("seed" + seed.hashCode()), Parser.bytes(seed));
        }
        Path log = folder.resolve("log");
        Files.deleteIfExists(log);

        OptionalInt exit = ProcessTree.run(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-Djava.io.tmpdir=" + folder,
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-Dackcheck.parser=" + name,
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Parsers.class.getName(),
                        "--instrumentation_includes=dev.ackcheck.**",
                        "--reproducer_path=" + folder,
                        "-artifact_prefix=" + folder + "/",
                        "-seed=1",
                        "-max_len=4096",
                        "-runs="
                                + Integer.getInteger(
                                        "ackcheck.fuzz-runs",
                                        Parsers.ALL.get(name).runs()),
                        corpus.toString()),
                Path.of("").toAbsolutePath(),
                System.getenv(),
                new Output(log, line -> {}),
                Duration.ofHours(1));

        assertThat(exit).as(Files.readString(log, ISO_8859_1)).hasValue(0);
    }
}
