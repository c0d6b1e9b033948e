package dev.ackcheck.reports.formats;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import dev.ackcheck.reports.nightly.BaselineFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.everit.json.schema.loader.SchemaLoader;
import org.json.JSONObject;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Element;

class FormatsTest {
    private static final String MARKUP = "<img src=x> ]]> [a](b) ``` {0} \u0000\ud83d\n# heading";

    @TempDir
    Path folder;

    private static Result result(String target, Verdict verdict, Symptom... symptoms) {
        return new Result(
                target + "/V292",
                target,
                Oracle.V292,
                verdict,
                List.of(symptoms),
                symptoms.length == 0 ? null : Severity.HIGH,
                verdict == Verdict.INCONCLUSIVE ? Cause.TIMED_OUT : null,
                MARKUP,
                "src/my worker.js:14",
                null,
                "rule",
                "fix",
                List.of(),
                "ackcheck run",
                new Result.BrokerUsed("nats", "2.9.10", "local"),
                1,
                List.of(),
                "billing/ackcheck.yaml",
                List.of(),
                null);
    }

    @BeforeEach
    void writeARunWithEveryVerdict() throws IOException {
        Result known = result("a_b_", Verdict.CONFIRMED, Symptom.DUPLICATE);
        Formats.write(
                ResultsFile.of(
                        7,
                        List.of(
                                known,
                                result("b", Verdict.CONFIRMED, Symptom.LOSS, Symptom.DUPLICATE),
                                result("c", Verdict.INCONCLUSIVE),
                                result("d", Verdict.ACCEPTED, Symptom.LOSS),
                                result("e", Verdict.BLOCKED),
                                result("f", Verdict.REFUTED))),
                BaselineFile.NONE.updatedWith(List.of(
                        known,
                        result("b", Verdict.CONFIRMED, Symptom.DUPLICATE),
                        result("f", Verdict.CONFIRMED, Symptom.LOSS))),
                folder);
    }

    @Test
    void theSarifIsValidAndHasWhatGitHubWants() throws IOException {
        JSONObject sarif = new JSONObject(Files.readString(folder.resolve("results.sarif")));

        SchemaLoader.load(new JSONObject(new String(
                        getClass()
                                .getResourceAsStream("/schema/sarif-schema-2.1.0.json")
                                .readAllBytes(),
                        UTF_8)))
                .validate(sarif);
        assertThat(sarif.has("$schema")).isTrue();
        assertThat(sarif.query("/runs/0/tool/driver/rules/1/help/text")).isEqualTo("fix");
        assertThat(sarif.query("/runs/0/tool/driver/rules/0/fullDescription/text"))
                .asString()
                .isNotBlank();
        assertThat(sarif.query("/runs/0/results").toString()).doesNotContain("d/V292");
        assertThat(sarif.query("/runs/0/invocations").toString()).contains("d/V292 is accepted");
        assertThat(sarif.query("/runs/0/results/0/message/text")).asString().contains("\\[a\\](b)", "{{0}}");
        assertThat(List.of(
                        sarif.query("/runs/0/results/0/baselineState"), sarif.query("/runs/0/results/1/baselineState")))
                .containsExactly("unchanged", "new");
    }

    @Test
    void theSarifPointsFromTheRepositorysRoot() throws IOException {
        ResultsFile run = ResultsFile.of(7, List.of(result("a", Verdict.CONFIRMED, Symptom.LOSS)));
        Files.createDirectories(folder.resolve("shop/.git"));

        assertThat(Sarif.of(run, null, folder.resolve("shop/services"))
                        .findValue("uri")
                        .asText())
                .isEqualTo("services/billing/src/my%20worker.js");
    }

    @Test
    void theJUnitXmlFailsOnlyWhatIsNewAndKeepsMarkupAsText() throws Exception {
        Element suites = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(folder.resolve("junit.xml").toFile())
                .getDocumentElement();

        assertThat(Stream.of("tests", "failures", "errors", "skipped").map(suites::getAttribute))
                .containsExactly("6", "1", "1", "2");
        assertThat(suites.getElementsByTagName("failure").item(0).getTextContent())
                .contains("<img src=x> ]]>");
    }

    @Test
    void theSummaryHasTheGridAndNoMarkupFromATarget() throws IOException {
        List<String> lines = Files.readAllLines(folder.resolve("summary.md"));

        assertThat(lines)
                .contains("- fixed: f/V292", "- new: b/V292", "| Target | V292 |", "| a\\_b\\_ | **CONFIRMED** |");
        assertThat(lines)
                .filteredOn(line -> line.contains("<img") || line.contains("# heading"))
                .isNotEmpty()
                .allMatch(line -> line.startsWith("    "));
    }

    @Test
    void aBaselineOfFormatOneKeepsWhatARunDidNotCover() throws IOException {
        Path file = Files.writeString(folder.resolve("known.json"), """
                {"format": 1, "known": [
                  {"id": "a/V292", "verdict": "CONFIRMED", "symptoms": ["duplicate"]},
                  {"id": "b/V292", "verdict": "INCONCLUSIVE", "symptoms": []}]}
                """);

        assertThat(BaselineFile.read(file)
                        .updatedWith(List.of(result("b", Verdict.REFUTED)))
                        .known())
                .containsExactly(new BaselineFile.Known("a/V292", Verdict.CONFIRMED, List.of(Symptom.DUPLICATE)));
    }
}
