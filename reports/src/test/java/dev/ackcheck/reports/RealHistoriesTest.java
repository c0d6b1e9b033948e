package dev.ackcheck.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.check.Checkers;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Histories from real brokers, as ORACLE/KIND.VERDICT.jsonl. A change to a checker must leave their verdicts alone, or be right to change them. */
class RealHistoriesTest {
    private static final Path FOLDER = Path.of("src/test/histories");
    private static final Set<Play.Kind> NEVER_JUDGED = Set.of(
            Play.Kind.CONTROL,
            Play.Kind.TRIGGER_CONTROL,
            Play.Kind.CHANGE_CONTROL,
            Play.Kind.CALL_CONTROL,
            Play.Kind.RECORDING,
            Play.Kind.SCOUTING,
            Play.Kind.LOCATE,
            Play.Kind.TWIN,
            Play.Kind.IN_A_BATCH,
            Play.Kind.REDRIVE,
            Play.Kind.OUTPUT);
    // With effects that can only be watched, a kill can prove a loss and nothing else.
    private static final Play.Kind ONLY_CONFIRMS = Play.Kind.HELD_DELIVERY;

    static List<Path> histories() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("histories")
    void givesItsVerdictAgain(Path file) throws IOException {
        History history = HistoryFile.read(file);
        Judgement judgement = Checkers.judge(history);

        assertThat(file)
                .as(judgement.summary())
                .hasToString(nameOf(history.terms().oracle(), history.play().kind(), judgement.verdict())
                        .toString());
        assertThat(judgement.evidence()).isNotEmpty();
    }

    @Test
    void everyPlayOfEveryOracleIsThereBothWays() throws IOException {
        Set<Play.Kind> kinds = new HashSet<>(NEVER_JUDGED);
        Set<Oracle> oracles = new HashSet<>();
        for (Path file : histories()) {
            Terms terms = HistoryFile.read(file).terms();
            kinds.add(terms.play().kind());
            oracles.add(terms.oracle());
            assertThat(nameOf(terms.oracle(), terms.play().kind(), Verdict.CONFIRMED))
                    .exists();
            assertThat(Files.exists(nameOf(terms.oracle(), terms.play().kind(), Verdict.REFUTED)))
                    .as("%s, refuted", file)
                    .isEqualTo(!terms.play().is(ONLY_CONFIRMS));
        }
        assertThat(kinds).contains(Play.Kind.values());
        assertThat(oracles).contains(Oracle.values());
    }

    private static Path nameOf(Oracle oracle, Play.Kind kind, Verdict verdict) {
        return FOLDER.resolve(oracle + "/" + kind.word() + "." + verdict.name().toLowerCase(Locale.ROOT) + ".jsonl");
    }
}
