package dev.ackcheck.benchmark;

import dev.ackcheck.acceptance.Cell;
import dev.ackcheck.benchmark.ordinary.Faults;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Verdict;
import java.util.List;

/** The five headline faults: the play that injects each, and the test that does without Ackcheck. */
enum Fault {
    KILL_MID_WORK("kill mid-work", Oracle.V291, "hold-charge", Faults.KillMidWork.class),
    LOST_ACK("lost ack", Oracle.V292, "lost-ack", Faults.LostAck.class),
    POISON("poison", Oracle.V293, "fail-charge", Faults.Poison.class),
    LOCK_EXPIRY("lock expiry", Oracle.V296, "outlast-charge", Faults.LockExpiry.class),
    BROKER_PAUSE("broker pause", Oracle.V297, "recovered", Faults.BrokerPause.class);

    final String title;
    final Oracle oracle;
    final String play;
    final Class<?> ordinary;

    Fault(String title, Oracle oracle, String play, Class<?> ordinary) {
        this.title = title;
        this.oracle = oracle;
        this.play = play;
        this.ordinary = ordinary;
    }

    /** The other two tests have no timer to shorten. */
    boolean waitsOutLease() {
        return this != POISON && this != BROKER_PAUSE;
    }

    Cell cellOn(String broker) {
        return new Cell(
                broker, oracle, Verdict.REFUTED, oracle == Oracle.V297 ? "producer.js" : "worker.js", List.of());
    }
}
