package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Literal histories with one effect, "charge", due once per message. */
final class Histories {
    static final Event SETTLED = new Settled(1000);
    static final Event KILLED = new Killed(1);
    static final Event RESTARTED = new BecameReady(2);

    private Histories() {}

    static Judgement judge(Oracle oracle, String play, Object... steps) {
        return Checkers.judge(history(oracle, play, false, steps));
    }

    /** A step is an event, a wait, or a list of steps. */
    static History history(Oracle oracle, String play, boolean observedOnly, Object... steps) {
        List<Entry<?>> entries = new ArrayList<>();
        long waited = 0;
        for (Object step : flat(List.of(steps)).toList()) {
            if (step instanceof Duration wait) {
                waited += wait.toMillis();
            } else {
                entries.add(new Entry<>(entries.size() + 1, waited + entries.size() * 10L, (Event) step));
            }
        }
        return new History(
                new Terms("orders", oracle, play, List.of(new Terms.EffectTerms("charge", 1, observedOnly)), 5, false),
                entries);
    }

    static Duration after(long millis) {
        return Duration.ofMillis(millis);
    }

    private static Stream<Object> flat(Object step) {
        return step instanceof List<?> steps ? steps.stream().flatMap(Histories::flat) : Stream.of(step);
    }

    static Event sent(String message, Role role) {
        return new Sent(message, 1, role);
    }

    static Event delivered(int instance, String message) {
        return new Delivered(instance, message, 1, "orders", false);
    }

    static Event charged(int instance, String message) {
        return new EffectApplied(instance, message, "charge");
    }

    static Event held(String message) {
        return new EffectHeld(1, message, "charge");
    }

    static Event acked(int instance, String message) {
        return new Acked(instance, message, "orders", null);
    }

    static Event found(String message, Place place) {
        return new Found(message, place, "somewhere");
    }

    static List<Event> handled(int instance, String message) {
        return List.of(delivered(instance, message), charged(instance, message), acked(instance, message));
    }
}
