package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Defect;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.Severity;
import dev.ackcheck.oracles.Symptom;
import dev.ackcheck.oracles.history.Event.ConnectorRestarted;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.RowsDeleted;
import dev.ackcheck.oracles.history.Event.RowsUpdated;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Storage.PlaceholderStored;
import dev.ackcheck.oracles.schedule.StatePath;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** V302: confirms when a change that comes again, or a delete, parts a projection from its source or stalls it. */
final class ChangeCapture {
    private final History history;
    private final Ledger ledger;
    private final boolean deleted;
    private final History afterFault;

    ChangeCapture(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        deleted = history.play().is(Play.Kind.DELETED);
        afterFault = history.since(
                deleted
                        ? RowsDeleted.class
                        : history.play().is(Play.Kind.UPDATED) ? RowsUpdated.class : ConnectorRestarted.class);
    }

    Judgement judge() {
        Optional<String> struck = history.sentAs(Role.SUBJECT).stream()
                .filter(subject -> afterFault.has(Delivered.class, subject))
                .findFirst();
        if (struck.isEmpty()) {
            return Inconclusive.faultDidNotLand(
                    history,
                    deleted
                            ? "No record of the delete bore the message's id. Make :id the table's key, or give it REPLICA IDENTITY FULL."
                            : "The change was not delivered again.");
        }
        Findings findings = new Findings(history, ledger);
        if (history.play().is(Play.Kind.UPDATED)) {
            return judgeUpdate(findings, struck.get());
        }
        if (deleted) {
            addStall(findings, struck.get());
            addLeftovers(findings, struck.get());
        } else {
            findings.addDuplicates();
            findings.addLosses();
        }
        return findings.conclude(fault())
                .or(() -> deleted
                        ? Inconclusive.unsettled(history).or(() -> deletePutAside(struck.get()))
                        : Inconclusive.unfinished(history, ledger))
                .orElseGet(() -> Witness.refute(
                        history,
                        afterFault.entries(Delivered.class, struck.get()),
                        history.entries(Settled.class),
                        fault()
                                + (deleted
                                        ? " The target went on, and kept no state of the row."
                                        : " Nothing changed.")));
    }

    /** An update is a new change, so a call or a row more is no repeat. But no state has a reason to change. */
    private Judgement judgeUpdate(Findings findings, String subject) {
        addStall(findings, subject);
        Map<String, StatePath> before = StatePath.of(history.before(RowsUpdated.class), subject);
        Optional<String> changed = StatePath.of(history, subject).entrySet().stream()
                .filter(now -> before.containsKey(now.getKey())
                        && !now.getValue().end().equals(before.get(now.getKey()).end()))
                .map(Map.Entry::getKey)
                .sorted()
                .findFirst();
        changed.ifPresent(effect -> history.first(PlaceholderStored.class)
                .ifPresent(stored -> findings.add(
                        new Defect(Symptom.LOSS, effect, findings.grave()),
                        subject,
                        "\"%s\" changed, and %s now holds the text by which Debezium stands in for a large value that an update left alone."
                                .formatted(effect, stored.table()))));
        return findings.conclude(fault())
                .or(
                        () -> changed.map(
                                effect -> Judgement.inconclusive(
                                        Cause.DUPLICATE_UNPROVEN,
                                        fault() + " \"" + effect
                                                + "\" changed all the same, which is right only if it counts changes. If it does, select a state that does not.")))
                .or(() -> Inconclusive.unsettled(history))
                .orElseGet(() -> Witness.refute(
                        history,
                        afterFault.entries(Delivered.class, subject),
                        history.entries(Settled.class),
                        fault() + " The target went on, and no state changed."));
    }

    private void addStall(Findings findings, String subject) {
        boolean later = afterFault.sentAs(Role.SENTINEL).stream().anyMatch(ledger.work()::begun);
        long crashes = afterFault.events(Exited.class).count();
        Defect stall = findings.stall();
        if (!later && crashes > history.terms().attempts()) {
            findings.add(
                    stall,
                    subject,
                    "The target crashed " + crashes + " times, past limits.attempts, and handled no later change.");
        } else if (!later) {
            history.provenStall()
                    .ifPresent(stalled -> findings.addAbsence(
                            stall,
                            subject,
                            "No later change was handled in " + Findings.seconds(stalled.quietMillis())
                                    + ", though changes go through with no " + (deleted ? "delete." : "update.")));
        }
    }

    private void addLeftovers(Findings findings, String subject) {
        if (history.has(Settled.class) && !history.has(Found.class, subject)) {
            leftovers(subject)
                    .forEach((effect, value) -> findings.addAbsence(
                            new Defect(Symptom.PHANTOM, effect, Severity.HIGH),
                            subject,
                            "\"%s\" of message %s is still %s (%s)."
                                    .formatted(effect, subject, value, findings.watched())));
        }
    }

    /** A delete that was put aside may yet remove the state, and has not so far. */
    private Optional<Judgement> deletePutAside(String subject) {
        return history.events(Found.class, subject)
                .findFirst()
                .filter(found -> !leftovers(subject).isEmpty())
                .map(found -> Judgement.inconclusive(
                        Cause.MESSAGE_PARKED,
                        "The state of message %s outlived its row, and a record of that row is in %s. Make the target handle the delete event."
                                .formatted(subject, found.where())));
    }

    /** The states that are as before the delete. A count may be of a log of all changes, so it need not follow its row. */
    private Map<String, String> leftovers(String subject) {
        Map<String, StatePath> before = StatePath.of(history.before(RowsDeleted.class), subject);
        Map<String, String> leftovers = new LinkedHashMap<>();
        StatePath.of(history, subject).forEach((effect, path) -> {
            if (before.containsKey(effect) && before.get(effect).end().equals(path.end())) {
                leftovers.put(effect, path.end());
            }
        });
        return leftovers;
    }

    private String fault() {
        return switch (history.play().kind()) {
            case DELETED -> "A row was deleted, and Debezium sent its delete event and its tombstone.";
            case UPDATED -> "A row was updated to the values that it had.";
            case SNAPSHOT -> "Debezium took a new snapshot, and sent a row again.";
            default -> "Debezium was killed, resumed from its committed offset, and sent a change again.";
        };
    }
}
