package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.engine.TargetSet;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The verdict that a target file's first line promises, as in "V291: INCONCLUSIVE (message-parked)". */
public record Expectation(Path file, String target, Oracle oracle, Verdict verdict, String cause) {
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();
    static final Path FIXTURES = Path.of("src/test/targets");
    private static final Pattern PROMISE = Pattern.compile(
            "^#.*\\b(V\\d+|resume|shutdown|dead-letter|durability|schema): ([A-Z_]+)(?: \\(([a-z-]+)\\))?");

    public static List<Expectation> under(Path folder) {
        return TargetSet.findSome(folder).stream().map(Expectation::of).toList();
    }

    static Expectation of(Path file) {
        try {
            Matcher promise = PROMISE.matcher(Files.readString(file));
            assertThat(promise.find()).as("%s promises a verdict", file).isTrue();
            return new Expectation(
                    file,
                    new TargetSet().read(file).name(),
                    Oracle.named(promise.group(1)).orElseThrow(),
                    Verdict.valueOf(promise.group(2)),
                    promise.group(3));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public String id() {
        return target + "/" + oracle;
    }

    void check(Result result) {
        assertThat(result).as(id()).isNotNull();
        assertThat(result.verdict()).as("%s: %s", id(), result.summary()).isEqualTo(verdict);
        if (cause != null) {
            assertThat(result.cause().code()).as(result.summary()).isEqualTo(cause);
        }
    }
}
