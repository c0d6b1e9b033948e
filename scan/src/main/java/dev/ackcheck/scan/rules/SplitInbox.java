package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.inventory.Consumer;
import dev.ackcheck.scan.inventory.Effect;
import dev.ackcheck.scan.inventory.Failures;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.syntax.Language;
import java.util.Optional;

final class SplitInbox extends ConsumerRule {
    SplitInbox() {
        super(
                "DW",
                Oracle.V303,
                "The process dies between the two writes, or two copies run at once.",
                "Insert the message's id, under a unique key, in the same transaction as the work.");
    }

    @Override
    Optional<Finding> check(Consumer consumer, Inventory inventory) {
        Optional<Effect> mark = inventory.effects().in(consumer.handler()).stream()
                .filter(effect -> effect.is(Effect.Medium.DATABASE)
                        && effect.changes()
                        && effect.isBookkeeping()
                        && !effect.words().contains("lock")
                        && effect.step().callers().size() < 5)
                .findFirst();
        return mark.flatMap(inbox -> Effect.gravest(consumer.effects().stream()
                        .filter(work -> work.is(Effect.Medium.DATABASE)
                                && (inbox.step().reaches(work.step())
                                        || (work.change() == Effect.Change.ADDS
                                                && work.step().reaches(inbox.step()))))
                        .filter(work -> !together(work.step(), inbox.step())))
                .map(work -> Finding.at(
                                DualWrite.parting(inbox.step(), work.step()),
                                "The record of the message and " + work.what() + " commit apart.")
                        .and(DualWrite.parting(work.step(), inbox.step()), "the work")
                        .about(work)));
    }

    /** A session or context that is flushed once at the end is one transaction too. */
    private static boolean together(Step one, Step other) {
        boolean unitOfWork = one.calls("add")
                && other.calls("add")
                && one
                        .trace()
                        .between(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()))
                        .stream()
                        .noneMatch(step -> step.calls("commit|savechanges"));
        boolean oneCursor = one.language() == Language.PYTHON
                && one.calls("execute")
                && one.receiver() == other.receiver()
                && one
                        .trace()
                        .between(Math.min(one.index(), other.index()), Math.max(one.index(), other.index()))
                        .stream()
                        .noneMatch(step -> step.calls("commit"));
        return unitOfWork
                || oneCursor
                || (Failures.transactionOf(one).isPresent()
                        && Failures.transactionOf(one).equals(Failures.transactionOf(other)));
    }
}
