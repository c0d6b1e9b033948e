package dev.ackcheck.oracles.check;

import dev.ackcheck.oracles.Cause;
import dev.ackcheck.oracles.Judgement;
import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.oracles.Play;
import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.Acked;
import dev.ackcheck.oracles.history.Event.BecameReady;
import dev.ackcheck.oracles.history.Event.Delivered;
import dev.ackcheck.oracles.history.Event.EffectApplied;
import dev.ackcheck.oracles.history.Event.EffectArrived;
import dev.ackcheck.oracles.history.Event.EffectHeld;
import dev.ackcheck.oracles.history.Event.Found;
import dev.ackcheck.oracles.history.Event.GaveUp;
import dev.ackcheck.oracles.history.Event.Killed;
import dev.ackcheck.oracles.history.Event.Place;
import dev.ackcheck.oracles.history.Event.Reply;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.Sent;
import dev.ackcheck.oracles.history.Event.Settled;
import dev.ackcheck.oracles.history.Event.Stalled;
import dev.ackcheck.oracles.history.Event.TriggerAnswered;
import dev.ackcheck.oracles.history.Event.TwinFinished;
import dev.ackcheck.oracles.history.Event.Waited;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Terms;
import dev.ackcheck.oracles.history.WaitEnd;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Literal histories with one effect, "charge", due once per message. */
public final class Histories {
    static final Event SETTLED = new Settled(1000);
    static final Event CUT_SHORT = new Waited("work", WaitEnd.CUT_SHORT, 3000);
    static final Event HORIZON = new Waited("work", WaitEnd.HORIZON, 90_000);
    static final Event KILLED = new Killed(1);
    static final Event RESTARTED = new BecameReady(2);

    static final Event TIMED_OUT = new GaveUp(Cause.TIMED_OUT, "late");
    static final List<Event> PROVEN_STALL = List.of(new Stalled(30_000), new TwinFinished(true));

    private record At(long millis) {}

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
            } else if (step instanceof At at) {
                waited = at.millis() - entries.size() * 10L;
            } else {
                entries.add(new Entry<>(entries.size() + 1, waited + entries.size() * 10L, (Event) step));
            }
        }
        return new History(
                new Terms(
                        "orders",
                        oracle,
                        Play.ofFormatOne(play).orElseThrow(),
                        List.of(new Terms.EffectTerms("charge", 1, observedOnly)),
                        5,
                        false,
                        Pace.QUICK,
                        0),
                entries);
    }

    public static History historyOf(Object... steps) {
        return history(null, "control", false, steps);
    }

    /** The same steps, of a target with these effects. */
    public static History withEffects(History history, int expected, String... names) {
        Terms terms = history.terms();
        List<Terms.EffectTerms> effects = Stream.of(names)
                .map(name -> new Terms.EffectTerms(name, expected, false))
                .toList();
        return new History(
                new Terms(
                        terms.target(),
                        terms.oracle(),
                        terms.play(),
                        effects,
                        terms.attempts(),
                        false,
                        terms.pace(),
                        terms.horizonMillis()),
                history.entries());
    }

    /** As a first pass or a patient play, with the default horizon. */
    static History paced(Pace pace, Oracle oracle, String play, Object... steps) {
        History quick = history(oracle, play, false, steps);
        return new History(
                new Terms("orders", oracle, quick.play(), quick.terms().effects(), 5, false, pace, 90_000),
                quick.entries());
    }

    /** For a target that also has the effect "mail". */
    static Judgement judgeWithMail(Oracle oracle, String play, Object... steps) {
        return Checkers.judge(withEffects(history(oracle, play, false, steps), 1, "charge", "mail"));
    }

    /** The next event comes at exactly this time. Otherwise events are 10 ms apart. */
    public static Object at(long millis) {
        return new At(millis);
    }

    static Duration after(long millis) {
        return Duration.ofMillis(millis);
    }

    private static Stream<Object> flat(Object step) {
        return step instanceof List<?> steps ? steps.stream().flatMap(Histories::flat) : Stream.of(step);
    }

    public static Event sent(String message, Role role) {
        return new Sent(message, 1, role);
    }

    public static Event delivered(int instance, String message) {
        return new Delivered(instance, message, 1, "orders", false);
    }

    public static Event charged(int instance, String message) {
        return new EffectApplied(instance, message, "charge");
    }

    public static Event called(String message) {
        return new EffectArrived(1, message, "charge");
    }

    static Event mailed(String message) {
        return new EffectApplied(1, message, "mail");
    }

    public static Event answered(String message, Reply reply) {
        return new TriggerAnswered(message, reply, reply == Reply.SUCCESS ? "200" : "503");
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
