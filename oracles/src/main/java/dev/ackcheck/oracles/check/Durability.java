package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Cue.QueueLost;
import dev.ackcheck.oracles.history.Event.BrokerInterrupted;
import dev.ackcheck.oracles.history.Event.BrokerRecovered;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.DeliveryWithheld;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import java.util.List;
import java.util.Optional;

/** durability: confirms when a message that the broker had accepted is gone after its restart. */
final class Durability {
    private final History history;
    private final Ledger ledger;
    private final History before;
    private final boolean sent;

    Durability(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        before = history.before(BrokerInterrupted.class);
        sent = history.play().is(Play.Kind.WAITING);
    }

    Judgement judge() {
        Optional<String> struck = before.sentAs(Role.SUBJECT).stream()
                .filter(subject -> sent || before.has(Published.class, subject))
                .findFirst();
        if (struck.isEmpty() || !history.has(BrokerRecovered.class)) {
            return Inconclusive.faultDidNotLand(
                    history, "The broker was not restarted with an accepted message in it.");
        }
        String subject = struck.get();
        String fault = (sent ? "A message was waiting for the target" : "The target had published a message")
                + ", and the broker was restarted in good order.";
        boolean kept =
                sent ? history.has(Delivered.class, subject) : ledger.work().done(subject) || stillQueued(subject);
        boolean found = sent && history.has(Found.class, subject);
        Findings findings = new Findings(history, ledger);
        Defect loss = new Defect(Symptom.LOSS, null, findings.grave());
        history.first(QueueLost.class)
                .ifPresentOrElse(
                        lost -> findings.add(
                                loss, subject, "The queue " + lost.queue() + " is gone, with all that it held."),
                        () -> {
                            if (!kept
                                    && !found
                                    && Inconclusive.nameless(history).isEmpty()) {
                                findings.addAbsence(loss, subject, "Message " + subject + " is gone.");
                            } else if (!kept
                                    && sent
                                    && history.has(Settled.class)
                                    && history.foundIn(subject, Place.WAITING)) {
                                findings.addAbsence(
                                        loss,
                                        subject,
                                        "Message " + subject
                                                + " is still stored, but the consumer's position is gone: it passed over the message.");
                            }
                        });
        return findings.conclude(fault)
                .or(() -> kept
                        ? Optional.empty()
                        : Inconclusive.nameless(history).or(() -> Inconclusive.parked(history, List.of(subject))))
                .or(() -> sent ? GuessedQueue.mayNotBeDurable(history) : Optional.empty())
                .orElseGet(() -> Witness.refute(
                        history,
                        history.entries(BrokerInterrupted.class),
                        history.entries(BrokerRecovered.class),
                        fault + " The message is still there. This says nothing of fsync or replicas."));
    }

    /** A queue that the target reads itself is not read for it. */
    private boolean stillQueued(String subject) {
        return before.has(DeliveryWithheld.class, subject) && history.foundIn(subject, Place.WAITING);
    }
}
