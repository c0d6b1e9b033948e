package dev.ackcheck.scenarios;

import dev.ackcheck.oracles.history.Attempts;
import dev.ackcheck.oracles.history.Callee.CallFailed;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectDeduplicated;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Logged;
import dev.ackcheck.oracles.history.Event.Published;
import dev.ackcheck.oracles.history.Event.Rejected;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.StepTaken;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Reconnection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What counts as a sign of life, and what as a step forward. */
final class Progress {
    private Progress() {}

    /** When any message last moved. A write that is made again and again, as a lock's renewal is, moves none. */
    static long lastActivity(History history) {
        Set<Event> writes = new HashSet<>();
        long last = 0;
        for (Entry<?> entry : history.entries()) {
            Event event = entry.event();
            if (event instanceof Event.AboutMessage
                    && !(event instanceof Logged)
                    && (!(event instanceof StepTaken) || writes.add(event))) {
                last = entry.millis();
            }
        }
        return last;
    }

    /** Only what happens for the first time since a kill counts, and the attempts that the target is allowed or that a script counts: a loop is no progress. */
    static long steps(History history) {
        Set<List<Object>> firsts = new HashSet<>();
        int kills = 0;
        for (Entry<?> entry : history.entries()) {
            kills += entry.event() instanceof Killed ? 1 : 0;
            if (entry.event() instanceof Event.AboutMessage event) {
                firsts.add(List.of(kills, event.message(), step(event)));
            }
        }
        return firsts.size()
                + new Reconnection(history).steps().size()
                + history.events(CallFailed.class).count()
                + history.sentAs(Role.POISON).stream()
                        .mapToInt(poison -> Math.min(
                                Attempts.at(poison, history).count(),
                                history.terms().attempts()))
                        .sum();
    }

    private static String step(Event event) {
        if (event instanceof EffectApplied applied) {
            return "applied " + applied.effect();
        } else if (event instanceof EffectDeduplicated repeat) {
            return "applied " + repeat.effect();
        } else if (event instanceof StepTaken write) {
            return "took " + write.step();
        } else if (event instanceof Delivered delivery) {
            return "came from " + delivery.destination();
        } else if (event instanceof Acked acked) {
            return "left " + acked.destination();
        } else if (event instanceof Rejected rejected && !rejected.requeue()) {
            return "left " + rejected.destination();
        }
        return event instanceof Published published ? "entered " + published.destination() : "";
    }
}
