package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;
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
import java.util.stream.Stream;

/**
 * Holds each play of a target to its line in plays.txt. With -Dackcheck.plays=write, it writes that line, to be read
 * before it is committed. A|B is for a play that races the target: a timer of its own, its reconnect, or calls that it makes at once.
 */
final class PlayVerdicts {
    private static final Path TABLE = Path.of("src/test/plays.txt");

    /** Another play confirmed the oracle before this one was settled. Which comes first is a race, so this contradicts nothing. */
    private static final String OPEN = "OPEN";

    private PlayVerdicts() {}

    static synchronized void check(Result result) throws IOException {
        Map<String, String> table = new TreeMap<>();
        Files.readAllLines(TABLE).stream().map(line -> line.split(" ", 2)).forEach(line -> table.put(line[0], line[1]));
        if ("write".equals(System.getProperty("ackcheck.plays"))) {
            table.put(
                    result.id(),
                    result.plays().stream()
                            .map(play -> play.play() + "=" + verdictOf(play))
                            .collect(joining(" ")));
            Files.write(
                    TABLE,
                    table.entrySet().stream()
                            .map(line -> line.getKey() + " " + line.getValue())
                            .toList());
        } else if (table.containsKey(result.id())) {
            check(
                    result,
                    Stream.of(table.get(result.id()).split(" "))
                            .map(pin -> pin.split("="))
                            .toList());
        }
    }

    private static void check(Result result, List<String[]> pins) {
        List<String> names = pins.stream().map(pin -> pin[0]).toList();
        List<Result.PlayResult> plays = result.plays().stream()
                .filter(play -> names.contains(play.play()))
                .toList();
        assertThat(plays)
                .as("the plays of %s", result.id())
                .map(Result.PlayResult::play)
                .isEqualTo(names);
        for (int i = 0; i < pins.size(); i++) {
            Result.PlayResult play = plays.get(i);
            // A quick run may take a timer of the target's for a defect.
            boolean hurried = result.bounds() != null
                    && result.bounds().quick()
                    && play.verdict() == Verdict.CONFIRMED
                    && pins.get(i)[1].contains("REFUTED");
            if (!hurried && !pins.get(i)[1].equals(OPEN)) {
                assertThat(verdictOf(play))
                        .as("%s, %s: %s", result.id(), play.play(), play.summary())
                        .matches(pins.get(i)[1] + "|" + OPEN);
            }
        }
    }

    private static String verdictOf(Result.PlayResult play) {
        return play.cause() == Cause.PROVISIONAL ? OPEN : play.verdict().toString();
    }
}
