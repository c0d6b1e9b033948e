package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Baseline;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Note;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Joined;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Terminated;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Setup.DeadLettersGo;
import dev.ackcheck.oracles.history.Setup.LargestPayload;
import dev.ackcheck.oracles.history.Setup.Prefetches;
import dev.ackcheck.oracles.history.Setup.PublishesUnconfirmed;
import dev.ackcheck.oracles.history.Setups;
import dev.ackcheck.oracles.history.Storage.CountCapped;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads hardening notes from a passed control run. */
public final class Hardening {
    // Below the smallest default limit of the brokers, about 1 MB, with room to grow.
    private static final long LARGE_PAYLOAD = 512 << 10;
    private static final int LEASE_MARGIN = 3;

    private Hardening() {}

    public static List<Note> of(History control, Baseline learnt) {
        Setups setup = Setups.in(control);
        boolean consumes = control.has(Sent.class);
        List<Note> notes = new ArrayList<>();
        if (learnt.autoAck()) {
            notes.add(new Note("auto-ack", "The broker forgets each message as it sends it. Ack after the work."));
        }
        if (consumes && setup.all(Prefetches.class).anyMatch(prefetch -> prefetch.messages() == 0)) {
            notes.add(new Note(
                    "no-prefetch-limit",
                    "The broker may send the target a whole backlog at once. Set a prefetch limit."));
        }
        if (consumes && !setup.has(DeadLettersGo.class)) {
            notes.add(
                    new Note(
                            "no-dead-letter-route",
                            "No place was seen for a message that keeps failing. Add one, or name it in consumes.dead-letter."));
        }
        setup.all(PublishesUnconfirmed.class)
                .findFirst()
                .ifPresent(publishes -> notes.add(new Note(
                        "unconfirmed-publish",
                        "The target publishes " + publishes.how()
                                + ", so it cannot know that a message was stored. Wait for the broker's answer.")));
        Lease lease = learnt.lease();
        if (lease != null
                && !control.has(LeaseRenewed.class)
                && learnt.handling().multipliedBy(LEASE_MARGIN).compareTo(lease.length()) > 0) {
            notes.add(new Note(
                    "tight-lease",
                    "A message took %s, against a %s of %s that was never renewed. Renew it, or lengthen it."
                            .formatted(
                                    Findings.seconds(learnt.handling().toMillis()),
                                    lease.name(),
                                    Findings.seconds(lease.length().toMillis()))));
        }
        setup.all(LargestPayload.class)
                .filter(payload -> payload.bytes() > LARGE_PAYLOAD)
                .forEach(payload -> notes.add(new Note(
                        "oversized-payload",
                        "A message had " + (payload.bytes() >> 10)
                                + " KB, and most brokers refuse about 1 MB. Store the data, and send a reference.")));
        if (control.has(Event.Flooded.class)) {
            notes.add(new Note(
                    "output-flood",
                    "The target prints faster than its lines can be read, so most went unread. Lower its log level."));
        }
        control.events(CountCapped.class)
                .forEach(capped -> notes.add(new Note(
                        "capped-count",
                        "\"" + capped.effect() + "\" can never count past one, as " + capped.reason()
                                + ". Declare a state, or count what a repeat would add.")));
        return notes;
    }

    /** A partition's new owner reads on at once, so what was fetched from one costs nothing. */
    public static List<Note> ofPlay(History history) {
        History stopping = history.since(Terminated.class);
        if (history.terms().oracle() != Oracle.SHUTDOWN || history.has(Joined.class)) {
            return List.of();
        }
        return stopping
                .before(Killed.class)
                .entries(Exited.class)
                .findFirst()
                .filter(exit -> exit.event().code() == 0)
                .stream()
                .map(exit -> history.between(0, exit.seq()))
                .map(life -> Stream.concat(
                                life.events(Delivered.class).map(Delivered::message),
                                life.events(DeliveryWithheld.class).map(DeliveryWithheld::message))
                        .distinct()
                        .filter(message -> !life.has(EffectArrived.class, message)
                                && !life.has(Acked.class, message)
                                && !life.has(Rejected.class, message))
                        .count())
                .filter(count -> count > 0)
                .map(
                        count -> new Note(
                                "handed-back",
                                "At a clean stop the target had taken " + count
                                        + " message(s) that it never began. Each waits for the broker to notice, and may use up an attempt. Stop taking messages first, and finish or return those in hand."))
                .toList();
    }
}
