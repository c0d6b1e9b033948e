package dev.ackcheck.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExitCodeTest {
    @ParameterizedTest
    @CsvSource({
        "REFUTED NOT_APPLICABLE, true, 0",
        "ACCEPTED, true, 0",
        "REFUTED BLOCKED, false, 0",
        "REFUTED BLOCKED, true, 3",
        "NOT_APPLICABLE, false, 3",
        "REFUTED INCONCLUSIVE, false, 3",
        "CONFIRMED INCONCLUSIVE, false, 1"
    })
    void followsTheVerdicts(String verdicts, boolean oraclesNamed, int code) {
        List<Result> results = Stream.of(verdicts.split(" "))
                .map(verdict -> result(Verdict.valueOf(verdict), null))
                .toList();

        assertThat(ExitCode.of(results, oraclesNamed, BaselineFile.NONE)).isEqualTo(code);
    }

    @Test
    void aFailureOfTheHarnessOutranksAFinding() {
        assertThat(ExitCode.of(
                        List.of(result(Verdict.CONFIRMED, null), result(Verdict.INCONCLUSIVE, Cause.HARNESS_FAILED)),
                        false,
                        BaselineFile.NONE))
                .isEqualTo(4);
    }

    private static Result result(Verdict verdict, Cause cause) {
        List<Result.PlayResult> plays =
                List.of(new Result.PlayResult("play", verdict, cause, "", null, Map.of(), 0, null, null, null, null));
        return new Result(
                "",
                "",
                Oracle.V291,
                verdict,
                List.of(),
                null,
                cause,
                "",
                "",
                null,
                null,
                null,
                List.of(),
                "",
                null,
                0,
                plays,
                null,
                List.of(),
                null);
    }
}
