package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** V291: confirms when a message that was in hand at a kill is gone, or stranded, with an effect unapplied. */
final class AckBeforeEffect {
    private final History history;
    private final Ledger ledger;
    private final History beforeKill;
    private final History afterKill;

    AckBeforeEffect(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        beforeKill = history.before(Killed.class);
        afterKill = history.since(Killed.class);
    }

    Judgement judge() {
        Optional<String> struck =
                history.sentAs(Role.SUBJECT).stream().filter(this::wasInHand).findFirst();
        if (struck.isEmpty() || !afterKill.has(BecameReady.class)) {
            return Inconclusive.faultDidNotLand(
                    history, "The target was not killed with work in hand and then restarted.");
        }
        String subject = struck.get();
        if (gaveUpOn(subject)) {
            return Inconclusive.faultDidNotLand(
                    history,
                    "The target tried the held call several times, gave up, and acked, so the kill met no work in hand. V293 judges that.");
        }
        Findings findings = new Findings(history, ledger);
        findings.addLosses();
        findings.addIfStranded(subject);
        return findings.conclude(fault(subject))
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> survived(subject));
    }

    private boolean gaveUpOn(String subject) {
        History beforeAck = beforeKill.between(
                0,
                beforeKill
                        .entries(Acked.class, subject)
                        .mapToLong(Entry::seq)
                        .findFirst()
                        .orElse(0));
        long dropped = beforeAck.events(EffectDiscarded.class, subject).count();
        return dropped > 1
                && dropped == beforeAck.events(EffectHeld.class, subject).count()
                && ledger.fateOf(subject) == Fate.LOST;
    }

    private boolean wasInHand(String message) {
        return (beforeKill.has(EffectHeld.class, message) || beforeKill.has(DeliveryWithheld.class, message))
                && !new Work(beforeKill).done(message);
    }

    private String fault(String subject) {
        Optional<Entry<EffectHeld>> held =
                beforeKill.entries(EffectHeld.class, subject).findFirst();
        if (held.isEmpty()) {
            return "The target was killed while a delivery"
                    + (beforeKill.events(DeliveryWithheld.class, subject).anyMatch(DeliveryWithheld::autoAck)
                            ? ", already auto-acked,"
                            : "")
                    + " was on its way to it.";
        }
        String effect = held.get().event().effect();
        if (beforeKill.has(Acked.class, subject)) {
            return "The target acked a message while its \"" + effect + "\" was held, and was killed.";
        }
        return "The target did not ack a message in the %s that its \"%s\" was held, and was killed."
                .formatted(
                        Findings.seconds(
                                afterKill.entries().get(0).millis() - held.get().millis()),
                        effect);
    }

    private Judgement survived(String subject) {
        if (!beforeKill.has(EffectHeld.class, subject)) {
            return Judgement.inconclusive(
                    Cause.EFFECT_NOT_HOLDABLE,
                    "The target does not auto-ack: a delivery cut off by a kill came back and was handled. But its effects can only be watched,"
                            + " so nothing shows whether the ack waits for the work. Declare an http or sql effect; for a row that a trigger writes, name the written table under writes.");
        }
        if (ackWasUndone(subject)) {
            return Inconclusive.faultDidNotLand(
                    history, "The target acked before its effect, but the message was delivered again all the same.");
        }
        return Witness.refute(
                history,
                Killed.class,
                fault(subject)
                        + (ledger.fateOf(subject) == Fate.DONE
                                ? " The work was done after the restart."
                                : " The message was dead-lettered, not lost."));
    }

    private boolean ackWasUndone(String subject) {
        Set<String> ackedAt =
                beforeKill.events(Acked.class, subject).map(Acked::destination).collect(Collectors.toSet());
        return !history.has(Published.class, subject)
                && afterKill
                        .events(Delivered.class, subject)
                        .anyMatch(delivery -> ackedAt.contains(delivery.destination()));
    }
}
