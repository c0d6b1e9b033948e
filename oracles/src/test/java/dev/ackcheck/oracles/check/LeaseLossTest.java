package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.called;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.held;
import static dev.ackcheck.oracles.check.Histories.judge;
import static dev.ackcheck.oracles.check.Histories.sent;
import static dev.ackcheck.oracles.check.Judgements.assertConfirmed;
import static dev.ackcheck.oracles.check.Judgements.assertNotLanded;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** When a repeat is blamed on a lock of 3 s, for a message first delivered at 10 s. */
class LeaseLossTest {
    private static final Event RENEWED = new LeaseRenewed(1, "lock", List.of());
    private static final String RENEWS = "does renew its lease";

    private static Judgement repeated(String play, Object... steps) {
        List<Object> begun =
                List.of(new Leased(1, "lock", 3000), sent("m", Role.SUBJECT), at(10_000), delivered(1, "m"));
        return judge(Oracle.V296, play, begun, List.of(steps), at(20_000), charged(1, "m"), SETTLED);
    }

    private static Judgement outlasted(Object... steps) {
        return repeated("outlast-charge", at(10_000), held("m"), List.of(steps));
    }

    private static List<Object> rivalAt(long millis) {
        return List.of(at(millis), handled(2, "m"));
    }

    private static List<?> beatsAt(long... times) {
        return LongStream.of(times).mapToObj(time -> List.of(at(time), RENEWED)).toList();
    }

    private static void assertBlamed(Judgement judgement) {
        assertConfirmed(judgement, Symptom.DUPLICATE);
    }

    @Test
    void aRedeliveryCountsFromHalfALease() {
        assertBlamed(outlasted(rivalAt(11_500)));
        assertNotLanded(outlasted(rivalAt(11_499)), "long before any lease was up");
        assertNotLanded(outlasted(charged(1, "m")), "delivered only once");
    }

    @Test
    void aMessageThatWasGivenUpFirstDidNotLapse() {
        Event rejected = new Rejected(1, "m", "orders", true);
        assertNotLanded(outlasted(at(13_000), rejected, rivalAt(13_000)), "had given it up");
        assertBlamed(outlasted(rivalAt(13_000), rejected));
    }

    @Test
    void aStandstillExcusesFromHalfALeaseAndOnlyAfterTheDelivery() {
        assertNotLanded(outlasted(at(10_000), new MachineStalled(1500), rivalAt(13_000)), "stood still");
        assertBlamed(outlasted(new MachineStalled(1499), rivalAt(13_000)));
        assertBlamed(outlasted(at(9000), new MachineStalled(5000), rivalAt(13_000)));
    }

    @Test
    void oneRenewalExcusesOnlyIfNoGapCameNearTheLease() {
        assertNotLanded(outlasted(beatsAt(12_000), rivalAt(14_699)), RENEWS);
        assertBlamed(outlasted(beatsAt(12_000), rivalAt(14_700)));
    }

    @Test
    void aRenewalAsTheWorkBeginsIsNoHeartbeat() {
        assertBlamed(outlasted(beatsAt(10_300), rivalAt(12_000)));
        assertNotLanded(outlasted(beatsAt(10_301), rivalAt(12_000)), RENEWS);
        assertBlamed(repeated("outlast-charge", at(11_000), held("m"), beatsAt(11_100), rivalAt(13_000)));
    }

    @Test
    void renewalsAWholeLeaseApartAreNoHeartbeat() {
        assertBlamed(outlasted(beatsAt(11_000, 14_000), rivalAt(17_000)));
        assertNotLanded(outlasted(beatsAt(11_000, 13_999), rivalAt(17_000)), RENEWS);
    }

    @Test
    void renewalsByTheRivalOrAfterTheWorkDoNotCount() {
        assertBlamed(outlasted(at(12_000), new LeaseRenewed(2, "lock", List.of()), rivalAt(13_000)));
        assertBlamed(outlasted(rivalAt(13_000), beatsAt(20_000, 21_000, 19_999)));
    }

    @Test
    void aSlowMessageThatBlocksTheHeartbeatIsToBlame() {
        assertBlamed(repeated("slow-message", beatsAt(11_000), rivalAt(14_000), beatsAt(15_000, 16_000)));
        assertNotLanded(repeated("slow-message", beatsAt(11_000, 12_000), rivalAt(16_000)), RENEWS);
    }

    @Test
    void aHeartbeatMustBeginWithinNineTenthsOfTheLeaseInABuffer() {
        List<Object> work = List.of(called("m"), held("m"), beatsAt(12_900, 13_500), rivalAt(14_000));
        assertBlamed(repeated("slow-backlog", at(12_700), work));
        assertNotLanded(repeated("slow-backlog", at(12_699), work), RENEWS);
    }
}
