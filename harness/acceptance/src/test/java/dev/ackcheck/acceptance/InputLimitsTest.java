package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A file past a stated limit is refused before it can fill even a small heap. */
class InputLimitsTest {
    static Stream<Arguments> files() {
        String laughs = IntStream.range(1, 10)
                .mapToObj(level -> "l%d: &l%d [%s]\n".formatted(level, level, ("*l" + (level - 1) + ", ").repeat(5)))
                .collect(joining("", "l0: &l0 [lol, lol]\n", ""));
        return Stream.of(
                Arguments.of("#".repeat(64 << 20), "1 MB"),
                Arguments.of("env: " + "[".repeat(400_000), "20 levels"),
                Arguments.of("a: &a x\nb: [" + "*a, ".repeat(200_000) + "]", "aliases"),
                Arguments.of(laughs, "aliases"));
    }

    @ParameterizedTest(name = "{index}: {1}")
    @MethodSource("files")
    void isRefusedWithItsLimit(String text, String limit, @TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("ackcheck.yaml"), text);

        Cli cli = new Cli(folder, Map.of("JAVA_TOOL_OPTIONS", "-Xmx32m"), "run");

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(2);
        assertThat(cli.output()).contains("ackcheck.yaml", limit).doesNotContain("\tat ");
    }
}
