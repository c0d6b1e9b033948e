package dev.ackcheck.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class CoverageBlockTest {
    @Test
    void groupsOnlyTheOraclesThatWentUncheckedForTheSameReason() {
        String block = CoverageBlock.of(ResultsFile.of(
                7,
                List.of(
                        result(Oracle.V291, Verdict.NOT_APPLICABLE, "No broker."),
                        result(Oracle.V292, Verdict.NOT_APPLICABLE, "No queue."),
                        result(Oracle.V293, Verdict.NOT_APPLICABLE, "No broker."),
                        result(Oracle.V304, Verdict.REFUTED, "It held."),
                        result(Oracle.V305, Verdict.REFUTED, "It held."))));

        assertThat(block).isEqualTo("""
                  api
                    not applicable: V291, V293
                         play               NOT_APPLICABLE: No broker.
                    V292 duplicate-replay     not applicable
                         play               NOT_APPLICABLE: No queue.
                    not run: V294, V295, V296, V297, V298, V299, V300, V301, V302, V303, V306, V307, V308, V309, \
                dead-letter, durability, resume, schema, shutdown
                    V304 retry-cap            checked
                         play               REFUTED
                    V305 backoff              checked
                         play               REFUTED
                """);
    }

    private static Result result(Oracle oracle, Verdict verdict, String summary) {
        return new Result(
                Result.idOf("api", oracle),
                "api",
                oracle,
                verdict,
                List.of(),
                null,
                null,
                summary,
                "api.js",
                null,
                null,
                null,
                List.of(),
                "ackcheck run",
                new Result.BrokerUsed("none", null, null),
                0,
                List.of(new Result.PlayResult(
                        "play", verdict, null, summary, null, Map.of(), 0, null, null, null, null)),
                null,
                List.of(),
                null);
    }
}
