package dev.ackcheck.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class TurnsTest {
    private static final Turns.Claim SHARES = new Turns.Claim(Set.of(), Set.of("ports"));

    @Test
    @Timeout(60)
    void oneThatWaitsToBeAloneHoldsUpNobodyAndGoesOnceItIs() throws Exception {
        Turns turns = new Turns();
        Turns.Turn patient = turns.take(SHARES);
        FutureTask<Turns.Turn> alone = new FutureTask<>(() -> turns.take(new Turns.Claim(Set.of("ports"), Set.of())));
        Thread waiter = new Thread(alone);
        waiter.start();
        while (waiter.getState() != Thread.State.WAITING) {
            Thread.onSpinWait();
        }

        Turns.Turn control = turns.take(SHARES);

        patient.close();
        assertThat(alone).isNotDone();
        control.close();
        assertThat(alone.get().hadCompany()).isFalse();
    }
}
