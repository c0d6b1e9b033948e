package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each play on retries and deadlines, both ways. -Dackcheck.cells=REGEX runs only the cells whose names it finds. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.MATRIX)
@Order(Built.LONG)
class CallsTest {
    private static final Pattern ONLY = Pattern.compile(System.getProperty("ackcheck.cells", ""));

    private List<CallCell> cells;
    private List<Expectation> targets;
    private EngineRun run;

    @BeforeAll
    void runEveryCell() throws IOException {
        cells = CallCell.all().stream()
                .filter(cell -> ONLY.matcher(cell.name()).find())
                .toList();
        targets = Cell.write(cells, CallCell::name, CallCell::targetFile);
        run = EngineRun.of("calls", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachGetsItsVerdict() {
        return run.checks(targets);
    }

    @TestFactory
    Stream<DynamicTest> eachBugShowsInItsOwnPlaysAlone() {
        return cells.stream()
                .filter(cell -> !cell.confirming().isEmpty())
                .map(cell -> DynamicTest.dynamicTest(cell.name(), () -> assertThat(
                                run.results().get(cell.id()).plays())
                        .filteredOn(play -> play.verdict() == Verdict.CONFIRMED)
                        .extracting(Result.PlayResult::play)
                        .as(cell.name())
                        .containsExactlyElementsOf(cell.confirming())));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            nats-V306-thrice-hands-back/V306 | 15 calls in two layers (3 per delivery × 5 deliveries)
            nats-V306-once-hands-back/V306   | 5 calls in one layer (5 deliveries)
            rabbitmq-V306-thrice-hops/V306   | 9 calls in two layers (3 per delivery × 3 queues)
            none-V304-patient/V304           | It may be backing off
            none-V304-swallows/V304          | reported success
            none-V305-flat-jitter/V305       | do not grow
            none-V305-no-jitter/V305         | same schedule
            """)
    void theSummarySaysWhatWasSeen(String id, String words) {
        Assumptions.assumeTrue(ONLY.pattern().isEmpty() || run.results().containsKey(id));
        assertThat(run.results().get(id).summary()).contains(words);
    }
}
