package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Option;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Language;
import dev.ackcheck.scan.syntax.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Retries that are written by hand: a loop, a function that calls itself after a failure, or Ruby's {@code retry}. */
final class RetryLoops {
    static final String WORDS = "\\b(attempts?|retry|retries|tries|backoff)\\b";
    static final String CHOOSES =
            "retr[yi]able|transient|permanent|fatal|recoverable|temporary|should retry|can retry|\\b(4[0-9][0-9]|50[0-9])\\b|instanceof"
                    + "|\\berrors\\b.*\\b(is|as)\\b|too many requests|server error|\\b(err|error|e)\\b.*\\bcode\\b";

    private RetryLoops() {}

    static Stream<Retry> in(Trace trace, Effects effects, Predicate<Step> consumes) {
        return trace.regions().stream().flatMap(region -> {
            if (region.is(Region.Form.LOOP)
                    && isRetry(region)
                    && region.steps().stream().noneMatch(consumes)) {
                return retry(region, Span.of(region), effects).stream();
            }
            boolean again = region.is(Region.Form.CATCH)
                    && region.steps().stream().anyMatch(step -> step.jumps("retry") || recurs(step, region));
            return again
                    ? region.other().flatMap(covered -> retry(region, Span.of(covered), effects)).stream()
                    : Stream.empty();
        });
    }

    private static boolean recurs(Step step, Region caught) {
        return step.is(Step.Form.OWN)
                && step.bodies().isEmpty()
                && functionAround(caught).node() == step.callee().function();
    }

    private static Region functionAround(Region region) {
        return region.outward().stream()
                .filter(one -> one.is(Region.Form.CALL) || one.is(Region.Form.ROOT))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isRetry(Region loop) {
        Value source = loop.source();
        boolean counts = !source.present()
                || source.number().isPresent()
                || source.operator().equals("..")
                || source.maker().filter(made -> made.calls("range|count")).isPresent()
                || Words.has(
                        Words.split(loop.node().child(1).spelled() + " "
                                + loop.node().spelled()),
                        WORDS + "|delays");
        String function = Words.split(functionAround(loop).node().text());
        boolean leaves = loop.steps().stream().anyMatch(step -> step.jumps("return|break") && isOwnOf(loop, step))
                || loop.node().child(2).is(Kind.NOT);
        boolean said = Words.has(loop.node().words() + " " + function, WORDS);
        boolean catches = Span.of(loop).regions(Region.Form.CATCH).stream()
                .anyMatch(caught -> functionAround(caught) == functionAround(loop)
                        && !Words.is(caught.exit(), "throw|return|break"));
        boolean returnsAtOnce = loop.steps().stream()
                .anyMatch(step -> step.jumps("return|break")
                        && isOwnOf(loop, step)
                        && step.regions().stream()
                                .takeWhile(one -> one != loop)
                                .noneMatch(one -> one.is(Region.Form.CATCH)
                                        || (one.is(Region.Form.BRANCH)
                                                && one.other().isEmpty()
                                                && step.language() != Language.GO)));
        boolean polls = Words.has(function, "\\b(poll\\w*|wait|until|watch|connect|reconnect|ready|health\\w*)\\b")
                && !Words.has(function, WORDS);
        return counts
                && leaves
                && !polls
                && (catches
                        ? said || returnsAtOnce
                        : said && Words.has(loop.node().words(), "\\b(ok|status code|err|5\\d\\d|429|success\\w*)\\b"));
    }

    private static boolean isOwnOf(Region loop, Step step) {
        return step.regions().stream()
                .takeWhile(one -> one != loop)
                .noneMatch(one -> one.is(Region.Form.CALL)
                        || one.is(Region.Form.LOOP)
                        || (one.is(Region.Form.CALLBACK)
                                && one.owners().stream().noneMatch(owner -> owner.calls("times|upto|repeat|with"))));
    }

    /** @param control the loop, or the catch that goes back */
    private static Optional<Retry> retry(Region control, Span body, Effects effects) {
        List<Region> catches = control.is(Region.Form.CATCH)
                ? List.of(control)
                : body.regions(Region.Form.CATCH).stream()
                        .filter(one -> functionAround(one) == functionAround(control))
                        .toList();
        List<Effect> repeated = effects.in(body).stream()
                .filter(effect -> catches.stream().noneMatch(caught -> caught.has(effect.step())))
                .toList();
        if (repeated.isEmpty()) {
            return Optional.empty();
        }
        Retry retry = new Retry(Retry.BY_HAND, control.place(), body, repeated, false);
        retry.set(Key.ATTEMPTS, attempts(control));
        retry.set(Key.BACKOFF, backoff(control));
        boolean narrow = !catches.isEmpty() && catches.stream().noneMatch(Failures::isBroad);
        retry.set(
                Key.SELECTIVE,
                Setting.at(
                        narrow || Words.has(control.node().words(), CHOOSES),
                        catches.isEmpty() ? control.place() : catches.get(0).place()));
        return Optional.of(retry);
    }

    /** How often a loop can go round, or a catch go back. */
    static Setting attempts(Region control) {
        Value source = control.source();
        List<Region> tests = Stream.concat(
                        Stream.of(control),
                        Span.of(control).regions(Region.Form.BRANCH).stream()
                                .filter(one -> functionAround(one) == functionAround(control)))
                .filter(one -> one == control
                        ? control.is(Region.Form.LOOP)
                        : Words.has(
                                one.node().words(),
                                WORDS + "|\\b(i|n|count|max\\w*|deadline|elapsed|ctx|remaining|left|failures)\\b"))
                .filter(one -> one != control
                        || (one.value().present()
                                && !one.value().isConstant()
                                && !one.node().child(2).is(Kind.NOT)))
                .toList();
        if (tests.isEmpty()
                && (!source.present()
                        || source.maker().filter(made -> made.calls("count")).isPresent())) {
            return Setting.at(Setting.UNLIMITED, control.place());
        }
        return Stream.concat(Stream.of(source), tests.stream().map(Region::value))
                .flatMap(test -> test.lineage(part -> !part.varies() && !part.isConstant()).stream())
                .filter(part -> part.number().isPresent() || Words.has(part.word(), "^(inf|maxvalue|maxsafe)"))
                .max(Comparator.comparingDouble(part -> part.number().orElse(Double.MAX_VALUE)))
                .map(bound -> Setting.count(new Option("", "", bound, control.place()), 0))
                .orElse(Setting.at("", control.place()));
    }

    private static Setting backoff(Region control) {
        Optional<Step> pause = control.steps().stream()
                .filter(step -> Work.pauseOf(step).isPresent())
                .reduce((first, last) -> last);
        if (pause.isEmpty()) {
            return Setting.at(
                    Words.has(control.node().words(), "backoff|sleep|delay|wait|timer|tick") ? "" : Retry.NONE,
                    control.place());
        }
        Value length = Work.pauseOf(pause.get()).orElseThrow();
        List<Value> parts = length.lineage();
        Location place = Span.of(control).pathTo(pause.get()).get(0).place();
        if (parts.stream().anyMatch(part -> Words.has(part.path(), "(?i)rand|jitter|nextback"))
                || Words.has(control.node().words(), "rand|jitter")) {
            return Setting.at(Retry.JITTERED, place);
        }
        boolean grows = parts.stream()
                        .anyMatch(part -> part.varies()
                                || Words.is(part.operator(), "\\*\\*|<<")
                                || part.word().equals("pow"))
                || (control.is(Region.Form.CATCH) && Words.has(control.node().words(), "\\b2\\b"));
        return Setting.at(grows ? Retry.GROWING : length.isConstant() ? Retry.FIXED : "", place);
    }
}
