package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Holds the fix of each confirmed example and field case to words that name its true cause. */
final class Fixes {
    private static final Path TABLE = Path.of("src/test/fixes.txt");

    private Fixes() {}

    static void check(Expectation target, Result result) throws IOException {
        Path file = target.file().toAbsolutePath().normalize();
        boolean listed = file.startsWith(Expectation.ROOT.resolve("examples"))
                || file.toString().contains("/src/test/field/");
        if (listed && result.verdict() == Verdict.CONFIRMED) {
            List<String> words = Files.readAllLines(TABLE).stream()
                    .map(line -> line.split(" +", 2))
                    .filter(line -> line[0].equals(result.id()))
                    .map(line -> line[1])
                    .toList();
            assertThat(words).as("the line of %s in %s", result.id(), TABLE).hasSize(1);
            assertThat(result.fix()).as(result.id()).contains(words.get(0));
        }
    }
}
