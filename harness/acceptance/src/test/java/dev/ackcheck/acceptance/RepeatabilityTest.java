package dev.ackcheck.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.parallel.ResourceLock;

@Tag("full")
@ResourceLock(Built.EXAMPLES)
@Order(Built.LONG)
class RepeatabilityTest {
    /** A patient round takes a quarter of an hour. The accuracy benchmark plays ten. */
    private static final int ROUNDS = Integer.getInteger("ackcheck.rounds", 2);

    private final List<Expectation> examples = Expectation.under(Expectation.ROOT.resolve("examples"));

    /** The first round is {@link ExamplesTest}. */
    @TestFactory
    Stream<DynamicContainer> everyRoundGivesTheSameVerdicts() {
        return IntStream.rangeClosed(2, ROUNDS)
                .mapToObj(round -> DynamicContainer.dynamicContainer(
                        "round " + round,
                        EngineRun.of("round-" + round, examples, false).checks(examples)));
    }

    @TestFactory
    Stream<DynamicTest> realTimeAgreesWithFastForward() {
        List<Expectation> killed = examples.stream()
                .filter(example -> example.target().matches("kafkajs-duplicate-.*|kafka-java-early-commit-.*"))
                .toList();
        assertThat(killed).hasSize(4);
        return EngineRun.of("real-time", killed, true).checks(killed);
    }
}
