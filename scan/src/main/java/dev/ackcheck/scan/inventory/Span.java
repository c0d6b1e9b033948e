package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Trace;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Consecutive steps of one trace: a handler, or what a retry repeats. */
public record Span(Trace trace, int from, int to) {
    private static final String PASSES_ON =
            "^(handle|process|on|run|execute|dispatch|route|consume|receive|with|retry|call|perform|do|work|safe|try|transaction|in)\\b|handler$";

    public static Span of(Region region) {
        return new Span(region.trace(), region.from(), region.to());
    }

    /** The function that a call is given under one of these names. */
    static Optional<Span> given(Step step, String labels) {
        return step.bodies().stream()
                .filter(body -> Words.is(body.label(), labels))
                .findFirst()
                .map(Span::of);
    }

    /** What is done with the result of a poll, or of a subscription that is ranged over. */
    static Span after(Step poll) {
        Trace trace = poll.trace();
        Optional<Region> around = loopAround(poll.regions());
        List<Region> later = trace.regions().stream()
                .filter(region -> region.is(Region.Form.LOOP) && region.from() > poll.index())
                .toList();
        Optional<Region> over = later.stream()
                .filter(loop -> loop.source().lineage().contains(poll.result()))
                .findFirst();
        if (around.isPresent()
                && over.map(loop -> loop.to() <= around.get().to()).orElse(true)) {
            return new Span(trace, poll.index() + 1, around.get().to());
        }
        if (over.isPresent()) {
            int end = over.get().outward().stream()
                    .filter(region ->
                            region.is(Region.Form.CALL) || region.is(Region.Form.ASYNC) || region.is(Region.Form.ROOT))
                    .findFirst()
                    .orElseThrow()
                    .to();
            return new Span(trace, over.get().from(), end);
        }
        return later.stream()
                .filter(loop -> !loop.source().present())
                .findFirst()
                .map(Span::of)
                .orElse(new Span(trace, poll.index() + 1, trace.steps().size()));
    }

    static Optional<Region> loopAround(List<Region> regions) {
        return regions.stream().filter(region -> region.is(Region.Form.LOOP)).findFirst();
    }

    public List<Step> steps() {
        return trace.between(from, to);
    }

    public Stream<Step> calls(String regex) {
        return steps().stream().filter(step -> step.calls(regex));
    }

    public boolean has(Step step) {
        return step.trace() == trace && step.index() >= from && step.index() < to;
    }

    public boolean has(Region region) {
        return region.trace() == trace && region.from() >= from && region.to() <= to;
    }

    public boolean makes(Value value) {
        return value.isMadeIn(trace, from, to);
    }

    public List<Region> regions(Region.Form form) {
        return trace.regions().stream()
                .filter(region -> region.is(form) && has(region))
                .toList();
    }

    /** The lines that lead from its first function to a step, and the step's own. */
    public List<Step> pathTo(Step step) {
        return Stream.concat(step.callers().stream().filter(this::has), Stream.of(step))
                .toList();
    }

    /** The first of those lines that says what is done, and does not only pass the message on. */
    public Location siteOf(Step step) {
        List<Step> path = pathTo(step);
        String wrapper = path.get(0).file();
        return path.stream()
                .dropWhile(call ->
                        call != step && (Words.has(Words.split(call.name()), PASSES_ON) || handsOver(call, wrapper)))
                .findFirst()
                .orElse(step)
                .place();
    }

    /** A call of a function that was passed in, unless that leads back into the wrapper. */
    private static boolean handsOver(Step call, String wrapper) {
        return call.bodies().stream()
                .anyMatch(body -> !body.label().isEmpty()
                        && (body.label().equals("override")
                                || call.file().equals(wrapper)
                                || !body.place().path().equals(wrapper)));
    }
}
