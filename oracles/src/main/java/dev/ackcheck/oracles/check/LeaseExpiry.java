package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Plays;
import dev.ackcheck.oracles.Verdict;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.LeaseRenewed;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** V296: confirms when a lease ran out on unfinished work, and an effect then applied twice. */
final class LeaseExpiry {
    private final History history;
    private final Ledger ledger;
    private final List<Lease> leases;

    LeaseExpiry(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        leases = Lease.in(history, Math::min);
    }

    Judgement judge() {
        if (leases.isEmpty() || !landed()) {
            return Doubts.faultDidNotLand(history, "No work was seen to outlast a lease.");
        }
        Findings findings = new Findings(history, ledger);
        findings.addDuplicates(this::lapsed);
        findings.addLosses();
        return findings.conclude(fault())
                .or(this::otherDuplicate)
                .or(() -> Doubts.unfinished(history, ledger))
                .orElseGet(() -> Judgement.of(Verdict.REFUTED, fault() + " No effect applied twice."));
    }

    private boolean landed() {
        return history.sentAs(Role.SUBJECT).stream()
                .anyMatch(subject -> history.terms().play().equals(Plays.SLOW_MESSAGE)
                        ? keptBusy(subject)
                        : history.has(EffectHeld.class, subject));
    }

    /** A handler may also give up on the message, as one with a timeout does. */
    private boolean keptBusy(String subject) {
        OptionalLong delivered = history.millisOf(Delivered.class, subject).findFirst();
        long lastSign = Stream.of(Delivered.class, EffectApplied.class, Acked.class)
                .flatMapToLong(type -> history.millisOf(type, subject))
                .max()
                .orElse(0);
        return delivered.isPresent()
                && (history.has(Rejected.class, subject)
                        || lastSign - delivered.getAsLong()
                                >= leases.get(0).length().toMillis());
    }

    private String fault() {
        Lease lease = leases.get(0);
        String limit = "the %s of %s"
                .formatted(lease.name(), Findings.seconds(lease.length().toMillis()));
        return switch (history.terms().play()) {
            case Plays.SLOW_MESSAGE -> "The declared slow message was sent, to outlast " + limit + ".";
            case Plays.SLOW_BACKLOG ->
                "A backlog of " + history.sentAs(Role.SUBJECT).size()
                        + " messages was sent, each call taking a quarter of " + limit + ".";
            default ->
                history.has(EffectDiscarded.class)
                        ? "A call was held, to outlast " + limit + ", and its caller hung up."
                        : "One call was held for longer than " + limit + ".";
        };
    }

    /** Whether the message came again because a lease ran out, and not because the target gave it up. */
    private boolean lapsed(String message) {
        List<Entry<Delivered>> deliveries = history.entries(Delivered.class)
                .filter(entry -> entry.event().message().equals(message))
                .toList();
        if (deliveries.size() < 2) {
            return false;
        }
        Entry<Delivered> first = deliveries.get(0);
        long again = deliveries.get(1).millis();
        boolean gaveUp = LongStream.concat(
                        history.millisOf(Rejected.class, message), history.millisOf(EffectDiscarded.class, message))
                .anyMatch(millis -> millis <= again);
        // A group's lease counts from the last heartbeat, which may be well before the delivery.
        return !gaveUp
                && leases.stream()
                        .anyMatch(lease ->
                                again - first.millis() >= lease.length().toMillis() / 2
                                        && !heartbeats(lease, first, again)
                                        && !machineStalled(lease, first.millis()));
    }

    private boolean machineStalled(Lease lease, long since) {
        return history.entries(MachineStalled.class)
                .anyMatch(stall -> stall.millis() >= since
                        && stall.event().millis() >= lease.length().toMillis() / 2);
    }

    /** If a consumer that does heartbeat loses its lease, that may be the doing of a busy machine. */
    private boolean heartbeats(Lease lease, Entry<Delivered> delivery, long redeliveredAt) {
        int instance = delivery.event().instance();
        String message = delivery.event().message();
        long began = history.terms().play().equals(Plays.SLOW_EFFECT)
                ? history.millisOf(EffectHeld.class, message).findFirst().orElse(delivery.millis())
                : delivery.millis();
        long ended = history.entries(EffectApplied.class)
                .filter(entry -> entry.event().instance() == instance
                        && entry.event().message().equals(message))
                .mapToLong(Entry::millis)
                .max()
                .orElse(Long.MAX_VALUE);
        // A request as the work begins sets the lease, and does not keep it alive.
        long after = began + lease.length().toMillis() / 10;
        long[] beats = history.entries(LeaseRenewed.class)
                .filter(entry -> entry.event().instance() == instance
                        && entry.event().lease().equals(lease.name()))
                .filter(entry -> entry.event().messages().isEmpty()
                        || entry.event().messages().contains(message))
                .mapToLong(Entry::millis)
                .filter(millis -> millis > after && millis < ended)
                .toArray();
        return IntStream.range(0, beats.length)
                .anyMatch(i -> beats[i] < redeliveredAt
                        || (i > 0 && beats[i] - beats[i - 1] < lease.length().toMillis()));
    }

    private Optional<Judgement> otherDuplicate() {
        return ledger.effects().stream()
                .flatMap(effect -> ledger.repeating(effect).stream())
                .findFirst()
                .map(
                        message -> Judgement.inconclusive(
                                Cause.FAULT_DID_NOT_LAND,
                                "An effect of message " + message
                                        + " applied twice, but the target was renewing its lease or had given the message up, or the machine stood still."
                                        + " Run again on a quieter machine or with a longer lease, and see V292 for the repeat itself."));
    }
}
