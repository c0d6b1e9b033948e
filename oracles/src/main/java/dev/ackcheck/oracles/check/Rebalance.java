package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event.AnswerHeld;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDiscarded;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Exited;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.MachineStalled;
import dev.ackcheck.oracles.history.Event.Released;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import java.util.Optional;

/** V295: confirms when an instance joins or leaves a busy group, and an effect then applies twice or never. */
final class Rebalance {
    private final History history;
    private final Ledger ledger;
    private final History before;
    private final History after;
    private final boolean joins;
    private final boolean flowing;

    Rebalance(History history, Ledger ledger) {
        this.history = history;
        this.ledger = ledger;
        before = history.before(GroupChanged.class);
        after = history.since(GroupChanged.class);
        joins = history.play().is(Play.Kind.JOIN, Play.Kind.JOIN_IN_FLOW);
        flowing = history.play().is(Play.Kind.JOIN_IN_FLOW);
    }

    Judgement judge() {
        GroupChanged change = history.first(GroupChanged.class).orElse(null);
        boolean busy = flowing ? workFlowed(after) : before.has(EffectHeld.class) || before.has(AnswerHeld.class);
        if (change == null || !busy) {
            return idle();
        }
        boolean killed = joins && history.has(Killed.class);
        Findings findings = new Findings(history, ledger);
        // What a kill repeats is V292's to judge.
        findings.addDuplicates(message -> !killed && moved(message, change));
        findings.addLosses();
        String fault = fault(killed);
        return findings.conclude(fault)
                .or(() -> Inconclusive.unfinished(history, ledger))
                .or(() -> killed ? Optional.empty() : otherDuplicate())
                .or(() -> history.entries(GroupChanged.class)
                        .flatMap(each -> missed(each).stream())
                        .findFirst())
                .orElseGet(() -> Witness.refute(
                        history,
                        GroupChanged.class,
                        fault + (killed ? " The work was done all the same." : " Every effect applied once.")));
    }

    private static boolean workFlowed(History sinceJoin) {
        return sinceJoin.before(Released.class).has(EffectApplied.class);
    }

    private Judgement idle() {
        return Inconclusive.faultDidNotLand(history, "No instance had work in hand when the group changed.");
    }

    /** A call that its caller gave up on, or a machine that stood still, would repeat work in a steady group too. */
    private boolean moved(String message, GroupChanged change) {
        long lease = Lease.in(history, Math::min).stream()
                .mapToLong(found -> found.length().toMillis())
                .findFirst()
                .orElse(Long.MAX_VALUE);
        return after.has(Delivered.class, message)
                && history.events(Delivered.class, message).count() > 1
                && history.events(EffectDiscarded.class)
                        .allMatch(call -> !joins && call.instance() == change.instance())
                && history.events(MachineStalled.class).noneMatch(stall -> stall.millis() >= lease / 4);
    }

    private Optional<Judgement> otherDuplicate() {
        return Optional.of(
                        Judgement.inconclusive(
                                Cause.FAULT_DID_NOT_LAND,
                                "An effect applied twice, but a call had timed out, the machine stood still, or the message came only once. So the change of the group may not be to blame; V292 judges the repeat itself."))
                .filter(doubt -> ledger.work().repeated());
    }

    private Optional<Judgement> missed(Entry<GroupChanged> entry) {
        if (flowing && !workFlowed(history.after(entry.seq()))) {
            return Optional.of(idle());
        }
        GroupChanged change = entry.event();
        int instance = change.instance();
        if (!joins) {
            boolean left =
                    after.events(Exited.class).anyMatch(exit -> exit.instance() == instance) || after.has(Killed.class);
            return left
                    ? Optional.empty()
                    : Optional.of(Inconclusive.faultDidNotLand(history, "The instance never left."));
        }
        if (!history.has(Killed.class) && !after.before(Released.class).knocked(instance)) {
            return Optional.of(
                    Inconclusive.faultDidNotLand(
                            history,
                            "The new instance did not join within half a lease, for which the calls were held. Run with a longer lease."));
        }
        boolean laneMoved = after.events(Subscribed.class).anyMatch(lane -> lane.instance() >= instance);
        return laneMoved || change.lanes() == 0
                ? Optional.empty()
                : Optional.of(
                        change.lanes() == 1
                                ? Judgement.notApplicable("The one partition stayed where it was.")
                                : Inconclusive.faultDidNotLand(history, "No partition moved to the new instance."));
    }

    private String fault(boolean killed) {
        if (joins) {
            return (flowing
                            ? "An instance joined while messages kept coming."
                            : "An instance joined while the others had calls held.")
                    + (killed
                            ? " A committed offset or an ack then passed unfinished work, so the group was killed and started again."
                            : "");
        }
        return "One of two instances got SIGTERM "
                + (before.has(AnswerHeld.class)
                        ? "just after a message's last call had applied"
                        : "while its call was held")
                + (history.has(Killed.class) ? ", and SIGKILL after limits.grace." : ", and the other went on.");
    }
}
