package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.Lease;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Callee.HungUp;
import dev.ackcheck.oracles.history.Cue.GroupChanged;
import dev.ackcheck.oracles.history.Cue.Versions;
import dev.ackcheck.oracles.history.Event.AnswerDropped;
import dev.ackcheck.oracles.history.Event.ConnectionsCut;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Reconnection;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides when a trial has settled or stalled, and records which. */
final class Settling {
    private static final long PROBE_INTERVAL_MILLIS = 100;
    // Many patient trials watch at once, and each look costs the broker a request.
    private static final long IDLE_PROBE_INTERVAL_MILLIS = 1000;
    private static final long IDLE_MILLIS = 4000;

    private final Clock clock;
    private final PlayLimits limits;
    private final Outlook outlook;
    private final Predicate<History> through;
    private long progress = -1;
    private long progressedAt;
    private long probedAt = -PROBE_INTERVAL_MILLIS;
    private long drainedAt = -1;
    private boolean lookedForTraces;

    Settling(Clock clock, PlayLimits limits, Outlook outlook, Predicate<History> through) {
        this.clock = clock;
        this.limits = limits;
        this.outlook = outlook;
        this.through = through;
    }

    boolean over(History history) {
        long now = clock.millis();
        long active = Progress.lastActivity(history);
        if (!probeIsDue(history, now, active)) {
            return false;
        }
        probedAt = now;
        boolean drained = through.test(history) && (!outlook.consuming() || outlook.backlog() == 0);
        drainedAt = !drained ? -1 : drainedAt < 0 ? now : drainedAt;
        if (drained) {
            progressedAt = now;
            return settled(history, now - Math.max(drainedAt, active), active);
        }
        return stalled(history, now);
    }

    private boolean settled(History history, long quiet, long active) {
        if (quiet < limits.settle().toMillis()) {
            return false;
        }
        Pace pace = history.terms().pace();
        OpenWork open = new OpenWork(history, limits, outlook);
        Optional<Window> watch = open.watch();
        if (pace == Pace.PATIENT
                && !lookedForTraces
                && watch.filter(window -> quiet >= window.quick().toMillis()).isPresent()) {
            lookedForTraces = true;
            watch = open.lostForGood() ? Optional.empty() : watch;
        }
        if (watch.filter(window -> quiet < window.at(pace).toMillis()).isPresent()
                || Progress.lastActivity(clock.history()) != active) {
            return false;
        }
        watch.ifPresent(
                window -> clock.record(new Waited("work that the target may still have", window.endAt(pace), quiet)));
        clock.record(new Settled(quiet));
        return true;
    }

    private boolean stalled(History history, long now) {
        long steps = Progress.steps(history);
        Pace pace = history.terms().pace();
        Window window = limits.silence(limits.drain().quick(), pace);
        if (steps != progress
                || history.entries(CallFailed.class)
                        .anyMatch(call -> now - call.millis() < call.event().retryAfterMillis())
                || (outlook.consuming()
                        && (outlook.waitsForBroker(history)
                                || leaseRunning(history, now)
                                || new Reconnection(history).keptWaitingAt(now)))) {
            progress = steps;
            progressedAt = now;
        } else if (now - progressedAt >= window.at(pace).toMillis()) {
            clock.record(new Waited("progress", window.endAt(pace), now - progressedAt));
            clock.record(new Stalled(now - progressedAt));
            return true;
        }
        return false;
    }

    /** The broker is asked at intervals, and at once where the answer may begin or end the quiet time. */
    private boolean probeIsDue(History history, long now, long active) {
        long changed = drainedAt < 0
                ? active
                : Math.max(drainedAt, active) + limits.settle().toMillis();
        return now - probedAt >= (now - active > IDLE_MILLIS ? IDLE_PROBE_INTERVAL_MILLIS : PROBE_INTERVAL_MILLIS)
                || (probedAt < changed && now >= changed && through.test(history));
    }

    /** What a living instance leaves unacked after a broken connection, a failure or a change of its group comes back only when its lease is up. */
    private boolean leaseRunning(History history, long now) {
        long lease = Lease.in(history, Math::max).stream()
                .limit(1)
                .mapToLong(shortest -> shortest.ifShorterThan(
                                limits.trial().patient().dividedBy(2))
                        .toMillis())
                .sum();
        return Stream.of(
                        ConnectionsCut.class,
                        AnswerDropped.class,
                        Versions.class,
                        GroupChanged.class,
                        CallFailed.class,
                        HungUp.class)
                .flatMap(history::entries)
                .anyMatch(broken -> now - broken.millis() < lease);
    }
}
