package dev.ackcheck.reports.promote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.ackcheck.reports.BadInputException;
import dev.ackcheck.reports.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class ScannerReportTest {
    private static final String REPORT = """
            Review

            1. src/worker.js:14 → src/client.js:9[report-flagged]   high
               §1 MQ-1 — acks first (other.js:3). Settling test:
               V291 with the charge held.
               1. a step inside
            2. deploy (no policy) · src/redis.ts:26  Unconfirmed
               §8 MQ-8 — unread.
            3. src/stop.js:2
               Exits at once. Settling test: shutdown.

            Coverage
            1. MQ-3: read.
            """;
    private static final List<Candidate> CANDIDATES = List.of(
            new Candidate(
                    "1", List.of(new Location("src/worker.js", 14), new Location("src/client.js", 9)), List.of("V291")),
            new Candidate("2", List.of(new Location("src/redis.ts", 26)), List.of("MQ-8")),
            new Candidate("3", List.of(new Location("src/stop.js", 2)), List.of("shutdown")));

    @TempDir
    Path folder;

    private List<Candidate> read(String name, String text) throws IOException {
        return ScannerReport.read(Files.writeString(folder.resolve(name), text), Map.of())
                .candidates();
    }

    static Stream<String> asPeopleSaveIt() {
        return Stream.of(
                REPORT,
                "\uFEFF" + REPORT.replace("\n", "\r\n"),
                REPORT.replace("\n", "\n\n"),
                REPORT.indent(2),
                REPORT.replace("MQ-", "mq-"),
                REPORT.replaceAll("(?m)^(\\d\\. .*[^.])$(?=\n )", "### $1\n").replace("Coverage", "## Coverage"));
    }

    @ParameterizedTest
    @MethodSource("asPeopleSaveIt")
    void readsNumberedFindings(String text) throws IOException {
        assertThat(read("report.md", text)).isEqualTo(CANDIDATES);
    }

    @ParameterizedTest
    @CsvSource({
        "MQ-1, schema, MQ-1",
        "V291, order, V291",
        "sql-injection, schema, ''",
        "MQ-1, v292, V292",
        "early-ack, scan/mq-1, MQ-1",
        "shutdown, order, shutdown"
    })
    void aSarifTagNamesAnOracleOrAClassOnlyByItsCode(String rule, String tag, String settledBy) throws IOException {
        String sarif = """
                {"version": "2.1.0", "runs": [
                  {"results": [{"ruleId": "RULE", "properties": {"tags": ["TAG"]}}]},
                  {"tool": {"driver": {"rules": [{"id": "RULE", "properties": {"tags": ["TAG"]}}]}},
                   "results": [{"ruleId": "RULE"}]}]}
                """;

        assertThat(read("a.sarif", sarif.replace("RULE", rule).replace("TAG", tag)))
                .extracting(candidate -> String.join(" ", candidate.settledBy()))
                .containsExactly(settledBy, settledBy);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a.txt   | Nothing found.          | no numbered finding
            a.json  | {"candidates": [        | a.json:1: this is not valid JSON
            a.json  | {"findings": []}        | neither a list of runs nor
            a.json  | {"candidates": ["c1"]}  | candidate 1 is not an object
            """)
    void namesWhatIsWrong(String name, String text, String error) {
        assertThatThrownBy(() -> read(name, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(error);
    }
}
