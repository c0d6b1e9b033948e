package dev.ackcheck.oracles;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OracleTest {
    @Test
    void isFoundByItsIdOrTitleInAnyCase() {
        assertThat(Oracle.named("v292")).contains(Oracle.V292);
        assertThat(Oracle.named("Ack-Before-Effect")).contains(Oracle.V291);
        assertThat(Oracle.named("dead-letter")).contains(Oracle.DEAD_LETTER);
        assertThat(Oracle.named("V290")).isEmpty();
    }

    @Test
    void onlyThoseOnRetriesAndDeadlinesNeedNoBroker() {
        assertThat(Stream.of(Oracle.values()).filter(Oracle::aboutCalls))
                .containsExactly(Oracle.V304, Oracle.V305, Oracle.V306, Oracle.V307, Oracle.V308, Oracle.V309);
    }

    @Test
    void hasAnIdATitleAndClasses() {
        assertThat(Oracle.DEAD_LETTER).hasToString("dead-letter");
        assertThat(Oracle.V304.title()).isEqualTo("retry-cap");
        assertThat(Oracle.V304.classes()).containsExactly("RT-1", "RT-2");
    }

    @ParameterizedTest
    @CsvSource({
        "INCONCLUSIVE, CONFIRMED",
        "BLOCKED, INCONCLUSIVE",
        "ACCEPTED, BLOCKED",
        "REFUTED, ACCEPTED",
        "NOT_APPLICABLE, REFUTED"
    })
    void takesTheGraverVerdictOfTwoPlays(Verdict lesser, Verdict graver) {
        assertThat(Verdict.overall(Stream.of(lesser, graver, lesser))).isEqualTo(graver);
    }
}
