package dev.ackcheck.acceptance;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.brokers.spi.BrokerType;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.parallel.ResourceLock;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every oracle, both ways, on the brokers that cells.txt lists. -Dackcheck.cells=REGEX runs only the cells whose names it finds. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.MATRIX)
@Order(Built.LONG)
class MatrixTest {
    private static final String ONLY = System.getProperty("ackcheck.cells", "");

    private static final String BOTH_WAYS = "both ways";

    private List<Cell> cells;
    private List<Expectation> targets;
    private EngineRun run;

    @BeforeAll
    void runEveryCell() throws IOException {
        cells = Cell.all().stream()
                .filter(cell -> Pattern.compile(ONLY).matcher(cell.name()).find())
                .toList();
        targets = Cell.write(cells, Cell::name, Cell::targetFile);
        run = EngineRun.of("matrix", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachGetsItsVerdict() {
        return run.checks(targets);
    }

    @Test
    void theManualsTableIsWhatWasProved() throws IOException {
        Assumptions.assumeTrue(ONLY.isEmpty());
        Set<String> brokers = BrokerType.installed().keySet();
        Map<List<String>, List<String>> oraclesByException = new LinkedHashMap<>();
        for (Oracle oracle :
                Stream.of(Oracle.values()).filter(it -> !it.aboutCalls()).toList()) {
            Map<String, List<String>> byOutcome = brokers.stream()
                    .collect(groupingBy(broker -> proved(oracle, broker), LinkedHashMap::new, toList()));
            byOutcome.remove(BOTH_WAYS);
            byOutcome.forEach((outcome, those) -> oraclesByException
                    .computeIfAbsent(
                            List.of(oracle == Oracle.V302 ? "all but kafka" : String.join(", ", those), outcome),
                            first -> new ArrayList<>())
                    .add(oracle.toString()));
        }
        List<List<String>> rows = new ArrayList<>(List.of(List.of("Oracle", "On", "Is")));
        oraclesByException.forEach((exception, oracles) ->
                rows.add(List.of(String.join(", ", oracles), exception.get(0), exception.get(1))));

        GeneratedDocs.check("brokers.md", "broker by oracle", rows);
    }

    private String proved(Oracle oracle, String broker) {
        List<Result> results = cells.stream()
                .filter(cell -> cell.oracle() == oracle && cell.broker().equals(broker))
                .map(cell -> run.results().get(cell.id()))
                .toList();
        if (results.isEmpty() && oracle == Oracle.V302) {
            return "not applicable. Debezium writes to Kafka.";
        }
        Optional<String> lacking = BrokerType.installed().get(broker).lacks(oracle);
        if (lacking.isPresent()) {
            assertThat(results).allMatch(result -> result.verdict() == Verdict.NOT_APPLICABLE);
            return "not applicable. " + lacking.get();
        }
        if (broker.equals("sidekiq") && (oracle == Oracle.V291 || oracle == Oracle.V303)) {
            assertThat(results).extracting(Result::verdict).containsOnly(Verdict.CONFIRMED);
            return "confirmed by design. With no ack, a kill loses the job in hand.";
        }
        if (oracle == Oracle.V298 && broker.equals("kafka")) {
            assertThat(results).extracting(Result::verdict).contains(Verdict.CONFIRMED, Verdict.NOT_APPLICABLE);
            return "only ever confirmed. Retention neither refuses nor dead-letters, and the default is not applicable.";
        }
        assertThat(results)
                .extracting(Result::verdict)
                .as("%s on %s", oracle, broker)
                .contains(Verdict.CONFIRMED, Verdict.REFUTED);
        return BOTH_WAYS;
    }

    /** Each play of the database oracles confirms on a bug of its own. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            V300-api-commits-first           | paused-queued
            V300-api-publishes-first         | fail-order
            V300-billing-ships-once          | paused-shipped
            V301-api-cursor                  | late-commit
            V301-api-marks-first             | two-updates
            V301-api-marks-first-alone       | paused-queued
            V301-api-new-id-shares-newest-first | before-mark backlog two-updates
            V301-api-swallows                | cut-off
            V300-api-splits                  | between-commits
            V302-projection-adds-keeps       | resent snapshot
            V302-projection-keeps            | deleted
            V302-projection-chokes           | deleted
            V303-billing-reserves            | hold-ledger
            V303-billing-checks              | after-ledger race
            V303-billing-expires             | key-expired
            V303-billing-unguarded-declares  | after-ledger lost-ack race
            """)
    void aDatabaseBugShowsInItsOwnPlays(String name, String plays) {
        List<Cell> own = cells.stream()
                .filter(cell -> cell.name().matches("(kafka|rabbitmq|nats)-" + name))
                .toList();
        Assumptions.assumeTrue(ONLY.isEmpty() || !own.isEmpty());

        assertThat(own).isNotEmpty().allSatisfy(cell -> assertThat(
                        run.results().get(cell.id()).plays())
                .filteredOn(result -> result.verdict() == Verdict.CONFIRMED)
                .extracting(Result.PlayResult::play)
                .contains(plays.split(" ")));
    }

    @ParameterizedTest
    @CsvSource({
        "sqs-V296-no-key-buffers, slow-backlog",
        "nats-V296-no-key-buffers, slow-backlog",
        "redis-streams-V296-no-key-buffers, slow-backlog",
        "kafka-V296-no-key-blocks, slow-message",
        "bullmq-V296-no-key-blocks, slow-message",
        "nats-V296-no-key-no-heartbeat-reserves, outlast-charge",
        "redis-streams-V297-audits-unawaited, paused-audit",
        "redis-streams-V295-no-key-steals, join",
        "nats-dead-letter-reserves, fail-charge",
        "nats-V297-outbox-gives-up, stopped recovered-reconnected",
        "rabbitmq-V297-refuses-when-slow, recovered",
        "redis-streams-V297-refuses-when-slow, recovered"
    })
    void onlyItsOwnPlaysFind(String name, String plays) {
        Optional<Cell> cell =
                cells.stream().filter(found -> found.name().equals(name)).findFirst();
        Assumptions.assumeTrue(ONLY.isEmpty() || cell.isPresent());

        assertThat(run.results().get(cell.orElseThrow().id()).plays())
                .filteredOn(result -> result.verdict() == Verdict.CONFIRMED)
                .extracting(Result.PlayResult::play)
                .containsExactly(plays.split(" "));
    }
}
