package dev.ackcheck.oracles.schedule;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatePathTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,100           | 100     | false | 1
            ,100           | ''      | true  | 0
            ,100           | 300     | false | 3
            500,400        | 300     | true  | 2
            0.00,19.99     | 39.98   | false | 2
            ,pending,paid  | pending | true  | 0
            ,pending,paid  | failed  | false | 0
            ,100,90        | 190     | false | 2
            ,a             | aa      | true  | 2
            """)
    void aValueStandsForSoManyApplications(String path, String value, boolean ended, int applications) {
        assertThat(new StatePath(List.of(path.split(",", -1))).applications(value, ended))
                .isEqualTo(applications);
    }

    @ParameterizedTest
    @CsvSource({"100, 100, 0", "100 110, 140, 4", "100 110, 105, 0", "0 1, 5000, 1000"})
    void aNumberCountsInStepsFromWhereItBegan(String path, String value, int applications) {
        assertThat(new StatePath(List.of(path.split(" "))).applications(value, false))
                .isEqualTo(applications);
    }
}
