package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.AckWithheld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.WaitEnd;
import dev.ackcheck.oracles.history.Work;
import java.util.HashSet;
import java.util.Set;

/** V292: confirms when a second delivery applies an effect again, or when the guard against that loses one. */
final class DuplicateReplay {
    private record Fault(boolean landed, String told, String missed) {}

    private final History history;
    private final Ledger ledger;

    DuplicateReplay(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
    }

    Judgement judge() {
        String subject = history.sentAs(Role.SUBJECT).stream().findFirst().orElse("");
        Fault fault = fault(subject);
        if (!fault.landed()) {
            return Inconclusive.faultDidNotLand(history, fault.missed());
        }
        Findings findings = new Findings(history, ledger);
        findings.addDuplicates();
        findings.addLosses();
        return findings.conclude(fault.told())
                .or(() -> Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(Delivered.class, subject).skip(1),
                        history.entries(Settled.class),
                        fault.told() + " No effect applied twice."));
    }

    private Fault fault(String subject) {
        return switch (history.play().kind()) {
            case LOST_ACK ->
                new Fault(
                        redeliveredAfterLostAck(subject),
                        "An ack was lost in a crash, and the message was delivered again" + lateness() + ".",
                        "The message was not delivered again after its ack was withheld.");
            case PUBLISHED_TWICE ->
                new Fault(
                        history.events(Delivered.class, subject)
                                        .map(Delivered::copy)
                                        .distinct()
                                        .count()
                                > 1,
                        "A message was published twice, and both copies were delivered.",
                        "The second copy was never delivered.");
            case KEY_EXPIRED ->
                new Fault(
                        history.since(RowsDeleted.class)
                                .events(Delivered.class, subject)
                                .anyMatch(delivery -> delivery.copy() > 1),
                        "A message's inbox key was removed, as its ttl would have it, and the message was published again.",
                        "No row of the inbox bore the message's id, or its second copy never came.");
            case RACE ->
                new Fault(
                        raced(subject),
                        "Two instances had copies of one message at the same time.",
                        "No second instance got a copy while the first was at work.");
            default -> throw new IllegalArgumentException("V292 has no play " + history.play());
        };
    }

    private boolean redeliveredAfterLostAck(String subject) {
        History beforeKill = history.before(Killed.class);
        return beforeKill.has(AckWithheld.class, subject)
                // A publish in a transaction is made, but applies only with the ack.
                && (new Work(beforeKill).begun(subject) || beforeKill.has(EffectArrived.class, subject))
                && history.since(Killed.class).has(Delivered.class, subject);
    }

    private boolean raced(String subject) {
        Set<Integer> receivers = new HashSet<>();
        Set<String> held = new HashSet<>();
        for (Event event : history.events(Event.AboutMessage.class, subject).toList()) {
            if (event instanceof Delivered delivery) {
                receivers.add(delivery.instance());
            } else if (event instanceof EffectHeld hold) {
                held.add(hold.effect());
            } else if (event instanceof EffectApplied applied && held.contains(applied.effect())) {
                break;
            }
        }
        // Instance 0 is a connection whose owner is unknown, and a restarted process is no rival.
        receivers.remove(0);
        history.events(Exited.class).map(Exited::instance).forEach(receivers::remove);
        return !held.isEmpty() && receivers.size() > 1;
    }

    private String lateness() {
        return history.since(Killed.class)
                .before(Started.class)
                .events(Waited.class)
                .filter(wait -> wait.end() == WaitEnd.HORIZON)
                .map(wait -> " after " + Findings.seconds(wait.millis()))
                .findFirst()
                .orElse("");
    }
}
