package dev.ackcheck.trial;

import dev.ackcheck.brokers.spi.Session;
import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectFailed;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Started;
import dev.ackcheck.oracles.history.Event.Subscribed;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Work;
import dev.ackcheck.trial.journal.Journal;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Decides when a trial has settled or stalled, and records which. */
final class Settling {
    private static final long PROBE_INTERVAL_MILLIS = 100;

    private final TrialPlan plan;
    private final Journal journal;
    private final Session session;
    private final Whereabouts whereabouts;
    private final String sentinel;
    private long progress = -1;
    private long progressedAt;
    private long probedAt = -PROBE_INTERVAL_MILLIS;
    private long drainedAt = -1;

    Settling(TrialPlan plan, Journal journal, Session session, Whereabouts whereabouts, String sentinel) {
        this.plan = plan;
        this.journal = journal;
        this.session = session;
        this.whereabouts = whereabouts;
        this.sentinel = sentinel;
    }

    boolean over(History history) {
        long now = journal.millis();
        Work work = new Work(history);
        if (now - probedAt >= PROBE_INTERVAL_MILLIS) {
            probedAt = now;
            boolean drained = work.answered(sentinel) && session.backlog() == 0;
            drainedAt = !drained ? -1 : drainedAt < 0 ? now : drainedAt;
            long quiet = now - Math.max(drainedAt, lastActivity(history));
            if (drained
                    && quiet >= plan.target().limits().settle().toMillis()
                    && quiet >= watchFor(history, work)
                    && nothingSince(history)) {
                journal.add(new Settled(quiet));
                return true;
            }
        }
        long progressNow = progress(history);
        if (progressNow != progress || drainedAt >= 0 || restarting(history) || session.timerRunning()) {
            progress = progressNow;
            progressedAt = now;
        } else if (now - progressedAt >= plan.target().limits().drain().toMillis()) {
            journal.add(new Stalled(now - progressedAt));
            return true;
        }
        return false;
    }

    private boolean nothingSince(History history) {
        return lastActivity(journal.history()) == lastActivity(history);
    }

    /** A message that was acked and not finished may still be in the target's own hands, so it is watched for longer. */
    private long watchFor(History history, Work work) {
        List<String> unaccounted = history.sentAs(Role.values()).stream()
                .filter(message ->
                        !work.answered(message) && !history.has(Rejected.class, message) && !sentOn(history, message))
                .toList();
        if (unaccounted.isEmpty()) {
            return 0;
        }
        // Whatever the target has stored may be the message, in a form that hides its id.
        if (whereabouts.scratchIsUsed()) {
            return plan.target().limits().drain().toMillis();
        }
        return unaccounted.stream()
                .mapToLong(message -> retryWindow(history, message))
                .reduce(plan.patience().toMillis(), Math::max);
    }

    private boolean sentOn(History history, String message) {
        return history.events(Published.class, message)
                .anyMatch(published -> plan.topology().isDeadLetter(published.destination()));
    }

    /**
     * A target that acked a failing message may be backing off, with the message in memory. Which came first does not
     * count, since an ack and a call reach us by different paths.
     */
    private long retryWindow(History history, String message) {
        long[] failures = history.entries(EffectFailed.class)
                .filter(entry -> entry.event().message().equals(message))
                .mapToLong(Entry::millis)
                .toArray();
        long least = failures.length == 0
                ? 0
                : plan.target().limits().settle().multipliedBy(10).toMillis();
        return IntStream.range(1, failures.length)
                .mapToLong(i -> 3 * (failures[i] - failures[i - 1]))
                .reduce(least, Math::max);
    }

    private static long lastActivity(History history) {
        return history.entries(Event.AboutMessage.class)
                .filter(entry -> !(entry.event() instanceof Logged))
                .mapToLong(Entry::millis)
                .max()
                .orElse(0);
    }

    /** Only what happens for the first time counts, and the attempts that the target is allowed: a loop is no progress. */
    private static long progress(History history) {
        long firsts = history.events(Event.AboutMessage.class)
                .flatMap(event -> step(event).map(step -> event.message() + step).stream())
                .distinct()
                .count();
        return firsts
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

    /** Until the newest instance has subscribed, it is the broker or the start-up that is slow. */
    private static boolean restarting(History history) {
        int newest =
                history.events(Started.class).mapToInt(Started::instance).max().orElse(0);
        return history.events(Subscribed.class).noneMatch(event -> event.instance() == newest);
    }
}
