package dev.ackcheck.oracles;

import dev.ackcheck.oracles.history.Entry;
import dev.ackcheck.oracles.history.Event;
import dev.ackcheck.oracles.history.Event.FastForwarded;
import dev.ackcheck.oracles.history.Event.Role;
import dev.ackcheck.oracles.history.Event.WaitSkipped;
import dev.ackcheck.oracles.history.History;
import dev.ackcheck.oracles.history.Pace;
import dev.ackcheck.oracles.history.Storage.CountCapped;
import dev.ackcheck.oracles.history.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * How far a verdict reaches. The component names are fields of {@code results.json}.
 *
 * @param quick whether it rests on the short windows of {@code --quick}
 * @param horizon in seconds; 0 where it is quick, or nothing was played
 * @param watched in seconds, from the first message that met a fault to the end; of several plays, the longest
 */
public record Bounds(boolean quick, double horizon, double watched, List<String> untried) {
    public static Bounds unplayed(boolean quick) {
        return new Bounds(quick, 0, 0, List.of());
    }

    public static Bounds of(History history) {
        Terms terms = history.terms();
        long began = history.entries(Event.Origin.class)
                .filter(origin ->
                        origin.event().role() == Role.SUBJECT || origin.event().role() == Role.POISON)
                .mapToLong(Entry::millis)
                .findFirst()
                .orElse(0);
        long watched = history.entries().isEmpty() ? 0 : history.lastMillis() - began;
        boolean quick = terms.pace() == Pace.QUICK;
        List<String> untried = new ArrayList<>();
        untried.add(
                quick || history.cutShort()
                        ? "timers that outlast the short windows"
                        : "timers that outlast the horizon");
        if (history.has(FastForwarded.class)
                || history.events(WaitSkipped.class).anyMatch(skip -> skip.millis() > 0)) {
            untried.add("a redelivery in real time");
        }
        if (history.has(Event.Flooded.class)) {
            untried.add("reading the target's output, which was a flood");
        }
        Lease.in(history, Math::max).stream()
                .filter(lease -> lease.length().toMillis() > Math.max(watched, terms.horizonMillis()))
                .forEach(lease -> untried.add(
                        "the " + lease.name() + " of " + lease.length().toSeconds() + " s"));
        terms.effects().stream()
                .filter(Terms.EffectTerms::observedOnly)
                .forEach(effect -> untried.add("a fault at \"" + effect.name() + "\", which can only be watched"));
        history.events(CountCapped.class)
                .forEach(capped -> untried.add(
                        "a second \"" + capped.effect() + "\", which its query cannot count as " + capped.reason()));
        return new Bounds(quick, terms.horizonMillis() / 1000.0, watched / 1000.0, untried);
    }

    public Bounds and(Bounds other) {
        return new Bounds(
                quick || other.quick,
                Math.max(horizon, other.horizon),
                Math.max(watched, other.watched),
                Stream.concat(untried.stream(), other.untried.stream())
                        .distinct()
                        .toList());
    }

    public Bounds lacking(String what) {
        return and(new Bounds(quick, 0, 0, List.of(what)));
    }

    public String sentence() {
        return (quick ? "Quick: short windows only. " : "")
                + (watched == 0 ? "Nothing was played" : String.format(Locale.ROOT, "Watched for %.1f s", watched))
                + (horizon == 0 ? "." : String.format(Locale.ROOT, ", with a horizon of %.0f s.", horizon))
                + (untried.isEmpty() ? "" : " Not tried: " + String.join("; ", untried) + ".");
    }
}
