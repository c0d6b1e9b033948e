package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.reports.Result;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** One target with a sound handler on orders, and one with no key on refunds. */
@Tag("full")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@ResourceLock(Built.MATRIX)
@Order(Built.SHORT)
class SeveralQueuesTest {
    private List<Expectation> targets;
    private EngineRun run;

    @BeforeAll
    void runOnEveryBroker() throws IOException {
        targets = Cell.write(Cell.NODE_BROKERS, broker -> "two-queues-" + broker, broker ->
                """
                # V292: CONFIRMED
                build: npm ci
                run: >-
                  SOURCE=refunds QUEUE_URL=${broker.url}/000000000000/refunds node worker.js %1$s declared no-key &
                  node worker.js %1$s declared
                env: {BROKER_URL: "${broker.url}", HTTP_URL: "${http.url}", LEASE_MS: 3000, QUEUE_URL: "%2$s"}
                broker: {type: %1$s, topology: {orders: {}, refunds: {}, orders-dlq: {}}}
                consumes: {from: [orders, refunds]}
                effects:
                  charge: {http: POST /charges, idempotency-key: Idempotency-Key}
                  refund: {http: POST /refunds, idempotency-key: Idempotency-Key}
                limits: {horizon: 10s}
                """.formatted(broker, broker.equals("sqs") ? "${queue.url}" : "none"));
        run = EngineRun.of("queues", targets, false);
    }

    @TestFactory
    Stream<DynamicTest> eachQueueIsJudgedByItsOwnEffects() {
        return targets.stream()
                .map(target -> DynamicTest.dynamicTest(target.id(), () -> {
                    Result result = run.results().get(target.id());
                    target.check(result);
                    assertThat(result.summary()).contains("REFUTED from orders, CONFIRMED from refunds");
                    assertThat(result.plays())
                            .filteredOn(play -> !play.effects().isEmpty())
                            .isNotEmpty()
                            .allSatisfy(play -> assertThat(play.effects())
                                    .containsOnlyKeys(play.queue().equals("orders") ? "charge" : "refund"));
                }));
    }

    @Test
    void aScheduleReplaysOnItsOwnQueue(@TempDir Path folder) throws IOException {
        Path schedule = run.out()
                .resolve("two-queues-nats/from-refunds/V292/lost-ack.schedule.json")
                .toAbsolutePath();
        Path target = Path.of("target/matrix/two-queues-nats.ackcheck.yaml").toAbsolutePath();
        Cli replay = new Cli(folder, Map.of(), "replay", schedule.toString(), "--target", target.toString(), "--quick");

        assertThat(replay.exitCode()).as(replay.output()).isEqualTo(1);
    }
}
