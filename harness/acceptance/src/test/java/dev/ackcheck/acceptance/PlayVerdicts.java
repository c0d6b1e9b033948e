package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Holds each play of a target to its line in plays.txt. With -Dackcheck.plays=write, it writes that line, to be read
 * before it is committed.
 */
final class PlayVerdicts {
    private static final Path TABLE = Path.of("src/test/plays.txt");
    /** Of a confirmed oracle: the first pass proved nothing. Whether it also refutes depends on what it had to skip. */
    private static final String CLEAN = "CLEAN";

    private PlayVerdicts() {}

    static synchronized void check(Result result) throws IOException {
        Map<String, String> table = new TreeMap<>();
        Files.readAllLines(TABLE).stream().map(line -> line.split(" ", 2)).forEach(line -> table.put(line[0], line[1]));
        List<String> found = result.plays().stream()
                .map(play -> play.play() + "=" + verdictOf(play, result))
                .toList();
        if ("write".equals(System.getProperty("ackcheck.plays"))) {
            table.put(result.id(), String.join(" ", found));
            Files.write(
                    TABLE,
                    table.entrySet().stream()
                            .map(line -> line.getKey() + " " + line.getValue())
                            .toList());
        } else if (table.containsKey(result.id())) {
            assertThat(found)
                    .as("the plays of %s: %s", result.id(), result.summary())
                    .zipSatisfy(List.of(table.get(result.id()).split(" ")), (play, pattern) -> assertThat(play)
                            .matches(pattern));
        }
    }

    private static String verdictOf(Result.PlayResult play, Result result) {
        boolean clean = play.verdict() == Verdict.REFUTED || play.cause() == Cause.PROVISIONAL;
        return clean && result.verdict() == Verdict.CONFIRMED
                ? CLEAN
                : play.verdict().toString();
    }
}
