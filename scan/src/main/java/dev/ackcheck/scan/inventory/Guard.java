package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A check that keeps an effect from being repeated.
 *
 * @param key what it looks up
 * @param lookups the steps that it asks; none where it asks the process's own memory or the message
 */
public record Guard(Location place, Value key, List<Effect> lookups, boolean inMemory, int index) {
    private static final String SAYS_DONE =
            "\\b(processed|seen|dups?|duplicates?|dedup\\w*|idempoten\\w*|already|handled|inbox|claim(ed)?|acquired?|nx|setnx|absent"
                    + "|charged|paid|sent|notified|delivered|refunded|shipped|existing|inserted|row ?count|rows affected|first time|is new|fresh)\\b";
    private static final String SAYS_STATE =
            "\\b(status|state|done|completed?|exists?|version|created|affected|locked|lock|updated|pending|count)\\b";

    public static List<Guard> of(Span handler, Effect effect, Effects effects) {
        Step step = effect.step();
        Stream<Guard> tests = handler.regions(Region.Form.BRANCH).stream()
                .filter(branch -> branch.has(step)
                        || (branch.to() <= step.index() && !branch.exit().isEmpty()))
                .flatMap(branch -> test(branch, step, handler, effects).stream());
        // An insert that a repeat would break on needs no test.
        Stream<Guard> claims = effects.in(handler).stream()
                .filter(other -> other.isBookkeeping()
                        && other.changes()
                        && other.is(Effect.Medium.DATABASE)
                        && other.step().index() < step.index())
                .map(claim -> new Guard(
                        claim.step().place(),
                        claim.step().result(),
                        List.of(claim),
                        false,
                        claim.step().index()));
        Stream<Guard> byOthers = Stream.concat(
                        step.catches().stream()
                                .filter(handler::has)
                                .filter(caught -> Words.has(
                                        caught.node().words(),
                                        "duplicate key|integrity|unique|23505|p2002|11000|conflict|conditional check"))
                                .map(Region::place),
                        step.regions().stream()
                                .flatMap(region -> region.owners().stream())
                                .filter(owner -> Words.has(Words.split(owner.name()), "idempot|dedup|\\bonce\\b")
                                        && !owner.is(Step.Form.OWN))
                                .map(Step::place))
                .map(place -> new Guard(place, Value.NOTHING, List.of(), false, step.index()));
        return Stream.of(tests, claims, byOthers).flatMap(guards -> guards).toList();
    }

    private static Optional<Guard> test(Region branch, Step step, Span handler, Effects effects) {
        List<Value> parts = branch.value()
                .lineage(part -> !part.isGiven()
                        && part.maker().flatMap(effects::of).isEmpty()
                        && (part == branch.value() || !part.isCollection()));
        List<Step> makers = parts.stream()
                .flatMap(part -> part.maker().stream())
                .filter(handler::has)
                .toList();
        List<Effect> lookups = makers.stream()
                .flatMap(made -> effects.of(made).stream())
                .filter(one -> !one.isRemote() || !one.changes())
                .toList();
        String words = branch.node().words() + " "
                + Words.split(makers.stream()
                        .filter(made -> made.is(Step.Form.OWN))
                        .map(Step::name)
                        .collect(Collectors.joining(" ")))
                + " " + lookups.stream().map(Effect::words).collect(Collectors.joining(" "));
        boolean inMemory = lookups.isEmpty()
                && parts.stream()
                        .anyMatch(part -> part.isCollection()
                                && !handler.makes(part)
                                && part.items().stream().noneMatch(Value::isConstant)
                                && part.fields().values().stream()
                                        .noneMatch(entry -> entry.function().present()));
        // It skips what it finds, where an ordinary lookup skips what it does not.
        boolean skipsFound = !branch.has(step)
                && !branch.negated()
                && (branch.node().is(Kind.NAME)
                        || branch.node().is(Kind.CALL)
                        || branch.node().is(Kind.AWAIT)
                        || Words.is(branch.node().text(), "!==?|is not|in|length"));
        boolean guards = Words.has(words, SAYS_DONE)
                || (!lookups.isEmpty()
                        && (skipsFound
                                || Words.has(words, SAYS_STATE)
                                || Words.has(branch.node().words(), "\\bat\\b")));
        return guards && !Words.has(words, "\\b(rate ?limit\\w*|throttle\\w*|setnx limit)\\b")
                ? Optional.of(new Guard(branch.place(), keyOf(branch, lookups), lookups, inMemory, branch.from()))
                : Optional.empty();
    }

    private static Value keyOf(Region branch, List<Effect> lookups) {
        return lookups.isEmpty() ? branch.value() : lookups.get(0).step().result();
    }

    /** The values that it looks up by. */
    public List<Value> keys() {
        return lookups.isEmpty()
                ? List.of(key)
                : lookups.get(0).step().arguments().all().stream()
                        .flatMap(argument -> argument.items().isEmpty()
                                ? Stream.of(argument)
                                : argument.items().stream().limit(1))
                        .limit(2)
                        .toList();
    }
}
