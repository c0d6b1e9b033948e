package dev.ackcheck.oracles.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.ackcheck.oracles.schedule.Fault.Kind;
import dev.ackcheck.oracles.schedule.Fault.Step;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KILL_BEFORE      | DELIVERY | 0 | kill-before-delivery       | crashed while the message was on the way
            KILL_BEFORE      | EFFECT   | 1 | kill-before-charge         | crashed before "charge" had applied
            KILL_AFTER       | EFFECT   | 2 | kill-after-charge-2        | crashed after call 2 of "charge" had applied
            KILL_AFTER       | ACK      | 0 | kill-after-ack             | just after it had finished and acked
            LOST_ACK         | ACK      | 0 | lost-ack                   | while its ack was on the way
            DROPPED_RESPONSE | EFFECT   | 1 | dropped-response-at-charge | "charge" applied, but its connection broke
            CUT_CONNECTION   | EFFECT   | 1 | cut-connection-at-charge   | broke during "charge"
            CUT_CONNECTION   | ACK      | 0 | cut-connection-at-ack      | broke with the ack on its way
            SECOND_COPY      | EFFECT   | 1 | second-copy-at-charge      | again while "charge" was under way
            SECOND_COPY      | ACK      | 0 | second-copy-at-ack         | again after it was finished
            """)
    void isNamedAndToldByItsKindAndStep(Kind kind, Step step, int call, String label, String told) {
        Fault fault = call == 0 ? Fault.at(kind, step) : new Fault(kind, step, "charge", call);
        assertThat(fault.label()).isEqualTo(label);
        assertThat(fault.told()).contains(told);
        assertThat(fault.kills()).isEqualTo(fault.told().contains("crashed"));
    }

    @Test
    void cannotStrikeAtAStepThatItsKindLacks() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Fault.at(Kind.LOST_ACK, Step.DELIVERY))
                .withMessage("lost-ack cannot strike at the step delivery");
    }

    @ParameterizedTest
    @CsvSource({", 1", "charge, 0"})
    void atAnEffectItNeedsTheEffectAndTheCall(String effect, int call) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Fault(Kind.KILL_AFTER, Step.EFFECT, effect, call))
                .withMessageContaining("needs an effect, and a call from 1");
    }
}
