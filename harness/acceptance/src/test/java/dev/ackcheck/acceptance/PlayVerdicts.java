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
 * before it is committed. A|B is for a play whose first pass
 * races a timer of the target's.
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
            List<String> pinned = List.of(table.get(result.id()).split(" "));
            List<Result.PlayResult> plays = result.plays().stream()
                    .filter(play -> pinned.stream().anyMatch(pin -> pin.startsWith(play.play() + "=")))
                    .toList();
            assertThat(plays).as("the plays of %s", result.id()).hasSameSizeAs(pinned);
            for (int i = 0; i < pinned.size(); i++) {
                if (!dependsOnPatience(pinned.get(i), plays.get(i), result)) {
                    assertThat(plays.get(i).play() + "=" + verdictOf(plays.get(i), result))
                            .as("%s: %s", result.id(), plays.get(i).summary())
                            .matches(pinned.get(i).replaceFirst("(.*)=(.*)", "\\\\Q$1\\\\E=($2)"));
                }
            }
        }
    }

    /** Once one patient play confirms, those that have not begun are dropped; and a quick run confirms what a first pass leaves open. */
    private static boolean dependsOnPatience(String pinned, Result.PlayResult play, Result result) {
        boolean patient = result.plays().stream()
                .anyMatch(other -> String.valueOf(other.history()).contains(".real-time."));
        return ((patient || play.history() == null) && play.cause() == Cause.PROVISIONAL)
                || ((patient || result.bounds().quick())
                        && pinned.endsWith(CLEAN)
                        && play.verdict() == Verdict.CONFIRMED);
    }

    private static String verdictOf(Result.PlayResult play, Result result) {
        boolean clean = play.verdict() == Verdict.REFUTED || play.cause() == Cause.PROVISIONAL;
        return clean && result.verdict() == Verdict.CONFIRMED
                ? CLEAN
                : play.verdict().toString();
    }
}
