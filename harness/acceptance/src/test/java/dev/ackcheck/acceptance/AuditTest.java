package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.ResultsFile;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AuditTest {
    @TempDir
    Path folder;

    @TestFactory
    @Tag("full")
    List<DynamicTest> auditsAShop() throws IOException {
        FileUtils.copyDirectory(
                new File("src/test/audit"), folder.resolve("a shop").toFile());

        Cli audit = new Cli(folder, Map.of(), "audit", "a shop", "--oracle", "V292,V297", "--quick");

        return List.of(
                DynamicTest.dynamicTest("it judges what it can, and says why not the rest", () -> checkVerdicts(audit)),
                DynamicTest.dynamicTest("a browser shows the same", this::checkReport));
    }

    private void checkVerdicts(Cli audit) throws IOException {
        assertThat(audit.exitCode()).as(audit.output()).isEqualTo(1);
        audit.assertLeftNothing();
        ResultsFile run = ResultsFile.read(folder.resolve("ackcheck-results"));
        assertThat(run.results())
                .filteredOn(result -> result.verdict() != Verdict.NOT_APPLICABLE && result.verdict() != Verdict.BLOCKED)
                .map(result -> result.id() + " " + result.verdict())
                .containsExactly(
                        "billing-orders/V292 CONFIRMED", "billing-refunds/V292 REFUTED", "checkout/V297 CONFIRMED");
        assertThat(run.candidates())
                .filteredOn(candidate -> candidate.status() == CandidateResult.Status.CONFIRMED)
                .map(CandidateResult::result)
                .containsExactlyInAnyOrder("billing-orders/V292", "checkout/V297");
        assertThat(audit.output())
                .startsWith("This builds and runs the code in a shop")
                .containsSubsequence("Candidates", "Coverage", "Not judged:", "no effect but a line of output")
                .contains("not-there.js");
        assertThat(folder.resolve("a shop/billing/billing-orders.ackcheck.yaml"))
                .content()
                .contains("\"type\": \"order.placed\"", "request: POST /v2/sessions", "http: POST /v2/charges");
        assertThat(folder.resolve("a shop/greeter/greeter.ackcheck.yaml.draft")).exists();
        assertThat(run.byId().get("billing-orders/V292").location()).matches(".*\\.js:\\d+");
    }

    private void checkReport() {
        assertThat(Browser.dom(folder.resolve("ackcheck-results/report.html"), folder))
                .containsSubsequence(
                        "<h2>Not judged</h2>",
                        "greeter: A message on",
                        "<h2>Candidates</h2>",
                        "confirmed, high, a shop/billing/",
                        "is done AGAIN");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            audit --no-isolate                 | 3 | No consumer was found
            audit nowhere --no-isolate         | 2 | nowhere: there is no such folder
            audit --provider containers        | 2 | add --no-isolate
            audit --isolate --no-isolate       | 2 | Leave out one of
            init --message console -- true     | 2 | console
            init                               | 3 | says how a consumer starts
            """)
    void endsWithItsCodeAndWords(String command, int code, String words) throws IOException {
        Cli cli = new Cli(folder, Map.of(), command.split(" "));

        assertThat(cli.exitCode()).as(cli.output()).isEqualTo(code);
        assertThat(cli.output()).contains(words).doesNotContain("\tat ");
    }
}
