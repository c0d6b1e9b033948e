package dev.ackcheck.acceptance;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;

/** Programs with a timer of their own, under default limits. Their verdicts are model-labelled, from their code. */
@Tag("full")
@Order(Built.SHORT)
class TimersTest {
    @TestFactory
    Stream<DynamicTest> eachKnownKindGetsTheVerdictThatItPromises() {
        return checks("known");
    }

    @TestFactory
    Stream<DynamicTest> eachAwkwardProgramGetsTheVerdictThatItPromises() {
        return checks("awkward");
    }

    private static Stream<DynamicTest> checks(String folder) {
        List<Expectation> targets = Expectation.under(Path.of("src/test/timers", folder));
        return EngineRun.of("timers-" + folder, targets, false).checks(targets);
    }
}
