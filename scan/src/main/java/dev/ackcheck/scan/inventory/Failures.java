package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.syntax.Kind;
import dev.ackcheck.scan.syntax.Node;
import dev.ackcheck.scan.syntax.Words;
import java.util.List;
import java.util.Optional;

/** Where an error goes. */
public final class Failures {
    private Failures() {}

    /** Whether a catch takes a failed call's error, and not only one that it expects. */
    public static boolean isBroad(Region caught) {
        Node types = caught.node().is(Kind.CATCH) ? caught.node().child(0) : Node.NONE;
        List<String> names = types.all().stream()
                .filter(node -> node.is(Kind.NAME) || node.is(Kind.MEMBER))
                .map(Node::text)
                .toList();
        return names.isEmpty()
                || names.stream()
                        .anyMatch(
                                name -> Words.is(
                                        name,
                                        "(Base|Runtime|Request|RestClient|HttpRequest|Feign)?Exception|Throwable|(Standard|HTTP|Client)?Error"));
    }

    public static boolean throwsOn(Region caught) {
        return caught.steps().stream()
                .anyMatch(step -> step.jumps("throw|retry")
                        || step.calls("exit|panic|fatal.*|reject|completeexceptionally")
                        || (step.calls("done|callback|cb|next")
                                && step.argument(0).present()));
    }

    /** The catch within a span at which a step's error stops. */
    public static Optional<Region> end(Step step, Span span) {
        return step.catches().stream()
                .filter(caught -> span.has(caught) && !throwsOn(caught))
                .filter(caught ->
                        isBroad(caught) || caught.node().child(0).words().contains("io exception"))
                .filter(caught -> afterRetries(caught, span).stream().noneMatch(later -> later.jumps("throw")))
                .findFirst();
    }

    /** What follows the loop in which a catch tries again, in the same function. */
    public static List<Step> afterRetries(Region caught, Span span) {
        List<Region> around = caught.outward().stream()
                .takeWhile(region -> !region.is(Region.Form.CALL) && span.has(region))
                .toList();
        return around.stream()
                .filter(loop ->
                        loop.is(Region.Form.LOOP) && Words.has(loop.node().words(), RetryLoops.WORDS))
                .findFirst()
                .map(loop -> span.trace()
                        .between(
                                caught.to(),
                                Math.min(
                                        span.to(),
                                        loop.outward().stream()
                                                .filter(one -> one.is(Region.Form.CALL) || one.is(Region.Form.CALLBACK))
                                                .findFirst()
                                                .orElse(loop)
                                                .to())))
                .orElse(List.of());
    }

    /** The transaction that a step is in, as the index at which it begins. */
    public static Optional<Integer> transactionOf(Step step) {
        Optional<Integer> around = step.regions().stream()
                .flatMap(region -> region.owners().stream())
                .filter(owner -> owner.annotates("transactional|atomic")
                        || (!owner.is(Step.Form.ANNOTATION)
                                && !owner.constructs()
                                && Words.has(
                                        owner.is(Step.Form.OWN) ? owner.word() : owner.about(),
                                        "transaction|atomic|withtx|intx|\\.begin\\b|with_lock")
                                && !owner.on("on_?commit|after_?commit|synchronization")
                                && (owner.is(Step.Form.LIBRARY)
                                        || owner.arguments().all().stream().anyMatch(value -> value.function()
                                                .present()))))
                .map(Step::index)
                .reduce((inner, outer) -> outer);
        return around.or(() -> step.trace().between(0, step.index()).stream()
                .filter(earlier -> (marks(earlier, "begin(tx|x|transaction)?|starttransaction")
                                || marks(earlier, "commit(transaction)?"))
                        && earlier.reaches(step))
                .reduce((first, last) -> last)
                .filter(last -> !marks(last, "commit(transaction)?"))
                .map(Step::index));
    }

    private static boolean marks(Step step, String regex) {
        return (step.calls(regex) && !step.on("consumer|producer"))
                || (step.calls("query|execute|exec")
                        && Words.is(step.argument(0).word(), regex));
    }
}
