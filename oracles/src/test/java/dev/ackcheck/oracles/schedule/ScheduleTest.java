package dev.ackcheck.oracles.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.schedule.Fault.Kind;
import dev.ackcheck.oracles.schedule.Fault.Step;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class ScheduleTest {
    private static final Fault LOST_ACK = Fault.at(Kind.LOST_ACK, Step.ACK);
    private static final Schedule PAIR = new Schedule(List.of(LOST_ACK, LOST_ACK), 0, 0, null);

    @Test
    void isNamedByItsFaultsAndItsNeighbours() {
        assertThat(PAIR.label()).isEqualTo("lost-ack+lost-ack");
        assertThat(PAIR.among(2, 2).label()).isEqualTo("lost-ack+lost-ack-among-4");
    }

    @Test
    void hasFromOneToTenFaults() {
        assertThat(new Schedule(Collections.nCopies(10, LOST_ACK), 0, 0, null).faults())
                .hasSize(10);
        for (List<Fault> faults : Arrays.<List<Fault>>asList(
                null, List.of(), Collections.nCopies(11, LOST_ACK), Arrays.asList(LOST_ACK, null))) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> new Schedule(faults, 0, 0, null))
                    .withMessageContaining("from 1 to 10");
        }
    }

    @Test
    void hasUpToAThousandNeighboursOnEachSide() {
        assertThat(PAIR.among(0, 1000).after()).isEqualTo(1000);
        assertThatIllegalArgumentException().isThrownBy(() -> PAIR.among(1001, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> PAIR.among(0, -1));
    }

    @Test
    void countsOnlyDuplicatesOrLosses() {
        assertThat(PAIR.counting(Symptom.DUPLICATE).only()).isEqualTo(Symptom.DUPLICATE);
        assertThatIllegalArgumentException().isThrownBy(() -> PAIR.counting(Symptom.STALL));
    }
}
