package dev.ackcheck.scan.inventory;

import dev.ackcheck.scan.flow.Region;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;
import java.util.Optional;

/** One send. */
public final class Producer extends Item {
    private static final int MOST_HELPER_STEPS = 30;

    private final String broker;
    private final Step step;
    private final Value queue;

    Producer(Broker broker, String client, Step step, Value queue) {
        super(client, step.place());
        this.broker = broker.name();
        this.step = step;
        this.queue = queue;
    }

    public String broker() {
        return broker;
    }

    public Step step() {
        return step;
    }

    public Value queue() {
        return queue;
    }

    /** By its queue's name and its callers', which is all that tells what the message is for. */
    public Radius radius() {
        return Radius.of(Effects.namesAround(step) + " " + Words.split(queue.text()));
    }

    /** The class of what is sent, where that is one of the repository's. */
    public String messageType() {
        return step.arguments().all().stream()
                .flatMap(argument -> argument.nearest(8).stream())
                .filter(value -> value != queue
                        && !value.isConstant()
                        && !value.typeName().isEmpty())
                .map(Value::typeName)
                .findFirst()
                .orElse("");
    }

    /** Whether anything looks at the outcome of a send. */
    static boolean isHeeded(Step step) {
        if (step.language().isScript() || step.name().endsWith("Async")) {
            return step.result().calls().stream().anyMatch(next -> next.calls("then"))
                    || letGo(step).isEmpty();
        }
        return !step.bodies().isEmpty()
                || !step.result().calls().isEmpty()
                || step.trace().between(step.index() + 1, step.trace().steps().size()).stream()
                        .anyMatch(other -> other.arguments().all().contains(step.result()));
    }

    /** The promise that nothing waits for: the send's own, or that of a helper that does little else, and not a whole program's. */
    public static Optional<Region> letGo(Step send) {
        return send.runsPast(0, send.trace().steps().size())
                .filter(work -> work.racedBy().isEmpty()
                        && !Words.is(work.node().name(), "set(Interval|Timeout)|main|start|run|bootstrap"))
                .filter(work -> send.callers().stream().filter(work::has).count() <= 1
                        && work.steps().size() <= MOST_HELPER_STEPS)
                .filter(work -> send.regions().stream()
                        .noneMatch(one -> one.from() >= work.from()
                                && one.to() <= work.to()
                                && !work.outward().contains(one)
                                && (one.is(Region.Form.LOOP) || one.is(Region.Form.CALLBACK))));
    }
}
