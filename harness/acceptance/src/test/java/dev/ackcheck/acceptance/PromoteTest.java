package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.CandidateResult;
import dev.ackcheck.reports.Result;
import dev.ackcheck.reports.ResultsFile;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ResourceLock(Built.MATRIX)
@Order(Built.SHORT)
class PromoteTest {
    private static final Path REPORTS = Path.of("src/test/candidates").toAbsolutePath();

    @TempDir
    Path folder;

    @Test
    void settlesAReportOfNumberedFindings() throws IOException {
        settles("txt");

        assertThat(folder.resolve("ackcheck-results/promoted.txt"))
                .content()
                .startsWith("Queue review of the shop")
                .containsSubsequence(
                        "3. billing",
                        "Ackcheck, on 3: confirmed, high",
                        "7. mail",
                        "on 7: unconfirmed",
                        "4. mail",
                        "on 4: refuted",
                        "V293 was not looked for");
    }

    @Tag("full")
    @ParameterizedTest
    @ValueSource(strings = {"json", "sarif"})
    void settlesTheSameCandidatesIn(String form) throws IOException {
        settles(form);

        assertThat(folder.resolve("ackcheck-results/promoted." + form))
                .content()
                .containsSubsequence("\"confirmed\"", "\"unconfirmed\"", "\"refuted\"");
    }

    private void settles(String form) throws IOException {
        Shop shop = Shop.in(folder);
        FileUtils.copyDirectory(REPORTS.toFile(), folder.toFile());

        shop.ackcheck(1, "promote report." + form + " --map rules.json --jobs 3");

        ResultsFile run = shop.results("ackcheck-results");
        assertThat(run.candidates())
                .map(candidate -> candidate.id() + " " + candidate.status() + " " + candidate.result())
                .containsExactly(
                        "1 confirmed orders/V291",
                        "2 confirmed billing/V292",
                        "3 confirmed billing/V292",
                        "7 unconfirmed null",
                        "8 unconfirmed null",
                        "9 unconfirmed orders/V297",
                        "10 unconfirmed null",
                        "4 refuted mail/V291",
                        "5 refuted mail/V292",
                        "6 refuted billing/V291");
        assertThat(run.candidates().stream().map(CandidateResult::reason).collect(joining("\n")))
                .containsSubsequence(
                        "Candidates 2, 3 share this result",
                        "no oracle for TD-3",
                        "infra/redis.js",
                        "NOT_APPLICABLE",
                        "names no class",
                        "V291 held on the target mail");
        assertThat(run.results())
                .extracting(Result::id)
                .containsExactly(
                        "billing/V291", "billing/V292", "mail/V291", "mail/V292", "orders/V291", "orders/V297");
    }
}
