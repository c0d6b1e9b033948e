package dev.ackcheck.oracles.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpreadTest {
    @Test
    void hasAMedianAndAMiddleHalf() {
        Spread spread = Spread.of(LongStream.of(900, 10, 40, 20, 30));
        assertThat(spread.median()).isEqualTo(30);
        assertThat(spread.width()).isEqualTo(20);
        assertThat(Spread.of(LongStream.empty()).median()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"7, false", "8, true"})
    void itTakesEightValuesOnEachSideToBeClearlyAbove(int values, boolean clear) {
        assertThat(Spread.of(LongStream.range(100, 100 + values)).clearlyAbove(Spread.of(LongStream.range(0, values))))
                .isEqualTo(clear);
    }
}
