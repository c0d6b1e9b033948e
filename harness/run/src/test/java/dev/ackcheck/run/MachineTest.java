package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MachineTest {
    private static final long PLENTY = 8L << 30;

    private Machine.Look look = new Machine.Look(0, 0, 1, PLENTY);
    private final Machine machine = new Machine(2, 6, () -> look);

    @Test
    void startsAreStaggeredAndWaitsAreFree() {
        Machine.Ticket first = admit(Machine.Need.START);
        admit(Machine.Need.START);
        assertRefused(Machine.Need.START);

        first.started();
        admit(Machine.Need.START);
    }

    @Test
    void fullProcessorsSlowAdmissionsWithoutEndingThem() {
        waiting(2);
        look = new Machine.Look(900, 1, 1, PLENTY);
        assertRefused(Machine.Need.START);

        look = new Machine.Look(1000, 1, 8, PLENTY);
        assertRefused(Machine.Need.START);

        look = new Machine.Look(1000, 1, 1, PLENTY);
        admit(Machine.Need.START);
    }

    @Test
    void targetsThatSleepAtTheirStartHoldNobodyUp() {
        admit(Machine.Need.START);
        admit(Machine.Need.START);
        look = new Machine.Look(1000, 0.8, 1, PLENTY);
        assertRefused(Machine.Need.START);

        look = new Machine.Look(1000, 0.1, 1, PLENTY);
        admit(Machine.Need.START);
    }

    @Test
    void withoutMemoryOneTrialRunsAtATime() {
        look = new Machine.Look(60_000, 0, 1, 1 << 20);
        Machine.Ticket only = admit(Machine.Need.START);
        only.started();
        look = new Machine.Look(120_000, 0, 1, 1 << 20);
        assertRefused(Machine.Need.START);

        only.close();
        admit(Machine.Need.START);
    }

    @Test
    void noMoreRunThanTheMemoryHolds() {
        waiting(6);
        assertRefused(Machine.Need.START);
    }

    @Test
    void nothingBeginsBesideAQuietTrialForItsFirstTwentySeconds() {
        Machine.Ticket starting = admit(Machine.Need.START);
        assertRefused(Machine.Need.QUIET);
        starting.started();
        admit(Machine.Need.QUIET).started();
        look = new Machine.Look(19_000, 0, 1, PLENTY);
        assertRefused(Machine.Need.START);

        look = new Machine.Look(20_000, 0, 1, PLENTY);
        admit(Machine.Need.START);
    }

    @Test
    void aTrialThatMeasuresKeepsItsCoreAfterItsStart() {
        admit(Machine.Need.STEADY).started();
        admit(Machine.Need.STEADY).started();
        assertRefused(Machine.Need.START);
    }

    private void waiting(int trials) {
        IntStream.range(0, trials).forEach(i -> admit(Machine.Need.START).started());
    }

    private Machine.Ticket admit(Machine.Need need) {
        return machine.tryAdmit(need).orElseThrow();
    }

    private void assertRefused(Machine.Need need) {
        assertThat(machine.tryAdmit(need)).isEmpty();
    }
}
