package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** V296: confirms when a lease ran out on unfinished work, and an effect then applied twice. */
final class LeaseExpiry {
    private final History history;
    private final Ledger ledger;
    private final List<Lease> leases;
    private final LeaseLoss leaseLoss;

    LeaseExpiry(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        leases = Lease.in(history, Math::min);
        leaseLoss = new LeaseLoss(history, leases);
    }

    Judgement judge() {
        if (leases.isEmpty() || !landed()) {
            return Inconclusive.faultDidNotLand(history, "No work was seen to outlast a lease.");
        }
        Findings findings = new Findings(history, ledger);
        findings.addDuplicates(message -> leaseLoss.excuse(message).isEmpty());
        findings.addLosses();
        return findings.conclude(fault())
                .or(this::otherDuplicate)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(Sent.class).filter(sent -> sent.event().role() == Role.SUBJECT),
                        history.entries(Settled.class),
                        fault() + " No effect applied twice."));
    }

    private boolean landed() {
        return history.sentAs(Role.SUBJECT).stream()
                .anyMatch(subject -> history.play().is(Play.Kind.SLOW_MESSAGE)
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
        Lease lease = leases.stream()
                .filter(seen -> !history.play().is(Play.Kind.POLL_INTERVAL)
                        || seen.name().equals(Lease.POLL_INTERVAL))
                .findFirst()
                .orElse(leases.get(0));
        String limit = "the %s of %s"
                .formatted(lease.name(), Findings.seconds(lease.length().toMillis()));
        return switch (history.play().kind()) {
            case SLOW_MESSAGE -> "The declared slow message was sent, to outlast " + limit + ".";
            case SLOW_BACKLOG ->
                "A backlog of " + history.sentAs(Role.SUBJECT).size()
                        + " messages was sent, and one instance's calls for each took a quarter of " + limit + ".";
            default ->
                history.has(EffectDiscarded.class)
                        ? "A call was held, to outlast " + limit + ", and its caller hung up."
                        : "One call was held for longer than " + limit + ".";
        };
    }

    private Optional<Judgement> otherDuplicate() {
        return ledger.effects().stream()
                .flatMap(effect -> ledger.repeating(effect).stream())
                .findFirst()
                .map(message -> Judgement.inconclusive(
                        Cause.FAULT_DID_NOT_LAND,
                        "An effect of message " + message + " applied twice, but "
                                + leaseLoss.excuse(message).orElseThrow()));
    }
}
