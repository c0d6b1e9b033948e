package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Cue.Versions;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Reconnection;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.trial.journal.Journal;
import dev.ackcheck.trial.process.Supervisor;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides when a trial has settled or stalled, and records which. */
final class Settling {
    private static final long PROBE_INTERVAL_MILLIS = 100;

    private final TrialPlan plan;
    private final Journal journal;
    private final Session session;
    private final Supervisor supervisor;
    private final WatchWindow watch;
    private final Predicate<History> through;
    private long progress = -1;
    private long progressedAt;
    private long probedAt = -PROBE_INTERVAL_MILLIS;
    private long drainedAt = -1;

    Settling(TrialPlan plan, Journal journal, Rig rig, Predicate<History> through) {
        this.plan = plan;
        this.journal = journal;
        session = rig.session();
        supervisor = rig.supervisor;
        watch = new WatchWindow(plan, rig.whereabouts());
        this.through = through;
    }

    boolean over(History history) {
        long now = journal.millis();
        if (probeIsDue(history, now)) {
            probedAt = now;
            boolean drained = through.test(history) && (!plan.consuming() || session.backlog() == 0);
            drainedAt = !drained ? -1 : drainedAt < 0 ? now : drainedAt;
            long quiet = now - Math.max(drainedAt, lastActivity(history));
            if (drained
                    && quiet >= plan.target().limits().settle().toMillis()
                    && quiet >= watch.millis(history, new Work(history))
                    && nothingSince(history)) {
                journal.add(new Settled(quiet));
                return true;
            }
        }
        long progressNow = progress(history);
        if (progressNow != progress
                || drainedAt >= 0
                || (plan.consuming()
                        && (supervisor.consumerIsStarting(history)
                                || session.timerRunning()
                                || leaseRunning(history, now)
                                || new Reconnection(history).keptWaitingAt(now)))) {
            progress = progressNow;
            progressedAt = now;
        } else if (now - progressedAt >= plan.target().limits().drain().toMillis()) {
            journal.add(new Stalled(now - progressedAt));
            return true;
        }
        return false;
    }

    /** The broker is asked at intervals, and at once where the answer may begin or end the quiet time. */
    private boolean probeIsDue(History history, long now) {
        long changed = drainedAt < 0
                ? lastActivity(history)
                : Math.max(drainedAt, lastActivity(history))
                        + plan.target().limits().settle().toMillis();
        return now - probedAt >= PROBE_INTERVAL_MILLIS
                || (probedAt < changed && now >= changed && through.test(history));
    }

    /** What a living instance leaves unacked after a broken connection, a single failure or a change of its group comes back only when its lease is up. */
    private boolean leaseRunning(History history, long now) {
        return Stream.of(
                        ConnectionsCut.class,
                        AnswerDropped.class,
                        Versions.class,
                        GroupChanged.class,
                        CallFailed.class,
                        HungUp.class)
                .flatMap(history::entries)
                .anyMatch(broken -> Lease.in(history, Math::max).stream()
                        .limit(1)
                        .anyMatch(lease -> now - broken.millis()
                                < lease.ifShorterThan(
                                                plan.target().limits().trial().dividedBy(2))
                                        .toMillis()));
    }

    private boolean nothingSince(History history) {
        return lastActivity(journal.history()) == lastActivity(history);
    }

    private static long lastActivity(History history) {
        return history.entries(Event.AboutMessage.class)
                .filter(entry -> !(entry.event() instanceof Logged))
                .mapToLong(Entry::millis)
                .max()
                .orElse(0);
    }

    /** Only what happens for the first time counts, and the attempts that the target is allowed or that a script counts: a loop is no progress. */
    private static long progress(History history) {
        long firsts = history.events(Event.AboutMessage.class)
                .flatMap(event -> step(event).map(step -> event.message() + step).stream())
                .distinct()
                .count();
        return firsts
                + new Reconnection(history).steps().size()
                + history.events(CallFailed.class).count()
                + history.sentAs(Role.POISON).stream()
                        .mapToInt(poison -> Math.min(
                                Attempts.at(poison, history).count(),
                                history.terms().attempts()))
                        .sum();
    }

    private static Optional<String> step(Event event) {
        if (event instanceof EffectApplied applied) {
            return Optional.of(" applied " + applied.effect());
        } else if (event instanceof Acked acked) {
            return Optional.of(" left " + acked.destination());
        } else if (event instanceof Rejected rejected && !rejected.requeue()) {
            return Optional.of(" left " + rejected.destination());
        }
        return event instanceof Published published
                ? Optional.of(" entered " + published.destination())
                : Optional.empty();
    }
}
