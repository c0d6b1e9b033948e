package dev.ackcheck.reports;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Tally;
import dev.ackcheck.oracles.Verdict;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ResultsFileTest {
    private static final Result RESULT = new Result(
            "orders/V292",
            "orders",
            Oracle.V292,
            Verdict.CONFIRMED,
            List.of(Symptom.DUPLICATE),
            Severity.HIGH,
            null,
            "twice \u001b]0;title\u0007",
            "worker.js:14",
            null,
            "the rule",
            "the fix",
            List.of("a step"),
            "ackcheck run",
            new Result.BrokerUsed("rabbitmq", "4.2.5", "local"),
            1.4,
            List.of(
                    new Result.PlayResult(
                            "lost-ack",
                            Verdict.CONFIRMED,
                            null,
                            "twice",
                            "orders/V292/lost-ack.jsonl",
                            Map.of("charge", new Tally(1, 0, 1)),
                            1.4,
                            null,
                            null,
                            null,
                            null),
                    new Result.PlayResult(
                            "race",
                            Verdict.INCONCLUSIVE,
                            Cause.TIMED_OUT,
                            "late",
                            null,
                            Map.of(),
                            0,
                            null,
                            null,
                            null,
                            null)),
            "ackcheck.yaml",
            List.of(),
            null);
    private static final ResultsFile RUN = ResultsFile.of(7, List.of(RESULT));

    @Test
    void writesTheFieldsThatProgramsRead(@TempDir Path folder) throws IOException {
        RUN.write(folder);

        assertThat(Json.MAPPER.readTree(folder.resolve("results.json").toFile()).toString())
                .contains(
                        "{\"format\":1,\"seed\":7,\"results\":[{\"id\":\"orders/V292\",\"target\":\"orders\",\"oracle\":\"V292\",\"verdict\":\"CONFIRMED\"",
                        "\"symptoms\":[\"duplicate\"],\"severity\":\"high\",\"cause\":null",
                        "\"location\":\"worker.js:14\",\"candidate\":null",
                        "\"broker\":{\"type\":\"rabbitmq\",\"version\":\"4.2.5\",\"provider\":\"local\"},\"seconds\":1.4",
                        "\"history\":\"orders/V292/lost-ack.jsonl\",\"effects\":{\"charge\":{\"expected\":1,\"lost\":0,\"duplicated\":1}}",
                        "\"cause\":\"timed-out\"");
        assertThat(ResultsFile.read(folder)).isEqualTo(RUN);
    }

    @Test
    void coverageListsEveryOracleWhetherItRanOrNot() {
        assertThat(RUN.coverage())
                .hasSize(Oracle.values().length)
                .contains(
                        new Coverage("orders", Oracle.V291, "not run"), new Coverage("orders", Oracle.V292, "checked"));
    }

    @Test
    void aTargetsTextCannotDriveTheTerminal() {
        assertThat(ConsoleReport.closing(RUN, Path.of("out"), true))
                .contains("twice", "worker.js:14", "1 confirmed")
                .doesNotContain("\u001b", "\u0007");
    }
}
