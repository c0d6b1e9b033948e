package dev.ackcheck.scan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.scan.rules.Rule;
import dev.ackcheck.scan.rules.Rules;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class RulesTest {
    @TempDir
    Path temp;

    @TestFactory
    List<DynamicTest> eachRuleFindsItsBadSamplesAndNoneOfTheGood() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (Rule rule : Rules.ALL) {
            List<Sample> samples = Sample.in(Path.of("src/test/samples", rule.id() + ".txt"));
            assertThat(samples).as(rule.id()).anyMatch(Sample::hasBadForm);
            for (Sample sample : samples) {
                for (boolean bad : sample.hasBadForm() ? List.of(true, false) : List.of(false)) {
                    Path folder = temp.resolve("sample" + tests.size());
                    tests.add(DynamicTest.dynamicTest(
                            rule.id() + (bad ? " finds: " : " spares: ") + sample.name(),
                            () -> check(rule, folder, sample.write(folder, bad))));
                }
            }
        }
        return tests;
    }

    private static void check(Rule rule, Path folder, List<String> places) throws InterruptedException {
        Scan scan = Scan.of(folder, folder, path -> true);

        assertThat(scan.unread()).isEmpty();
        assertThat(scan.candidates().stream()
                        .filter(found -> found.rule().equals(rule.id()))
                        .map(Candidate::location))
                .containsExactlyInAnyOrderElementsOf(places);
    }
}
