package dev.ackcheck.oracles.check;

import static dev.ackcheck.oracles.check.Histories.SETTLED;
import static dev.ackcheck.oracles.check.Histories.after;
import static dev.ackcheck.oracles.check.Histories.at;
import static dev.ackcheck.oracles.check.Histories.charged;
import static dev.ackcheck.oracles.check.Histories.delivered;
import static dev.ackcheck.oracles.check.Histories.handled;
import static dev.ackcheck.oracles.check.Histories.history;
import static dev.ackcheck.oracles.check.Histories.historyOf;
import static dev.ackcheck.oracles.check.Histories.sent;
import static org.assertj.core.api.Assertions.assertThat;

import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Leased;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.oracles.history.Setup.LargestPayload;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import java.util.List;
import org.junit.jupiter.api.Test;

class HardeningTest {
    private static List<String> codes(Object... steps) {
        History control = history(
                null, "control", false, sent("m", Role.GOOD), new Leased(1, "lock", 3000), List.of(steps), SETTLED);
        return Hardening.of(control, new Control(control, "orders").baseline()).stream()
                .map(Note::code)
                .toList();
    }

    @Test
    void aSoundSetUpHasNoNotes() {
        assertThat(codes(handled(1, "m"), new Prefetches(10), new DeadLettersGo("dlq"), new LargestPayload(100)))
                .isEmpty();
    }

    @Test
    void notesEachWeakness() {
        assertThat(codes(
                        new Delivered(1, "m", 1, "orders", true),
                        after(2000),
                        charged(1, "m"),
                        new Prefetches(0),
                        new PublishesUnconfirmed("with acks=0"),
                        new LargestPayload(900_000)))
                .containsExactly(
                        "auto-ack",
                        "no-prefetch-limit",
                        "no-dead-letter-route",
                        "unconfirmed-publish",
                        "tight-lease",
                        "oversized-payload");
    }

    @Test
    void aThirdOfTheLeaseAndHalfAMegabyteAreStillFine() {
        assertThat(codes(
                        at(100),
                        delivered(1, "m"),
                        at(1100),
                        charged(1, "m"),
                        new DeadLettersGo("dlq"),
                        new LargestPayload(512 * 1024)))
                .isEmpty();
    }

    @Test
    void aLargePayloadIsGivenInKilobytes() {
        History control = historyOf(new LargestPayload(600 * 1024));
        assertThat(Hardening.of(control, new Control(control, "orders").baseline()))
                .singleElement()
                .extracting(Note::text)
                .asString()
                .contains("had 600 KB");
    }
}
