package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Step;
import dev.ackcheck.scan.flow.Value;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One handler of one queue. */
public final class Consumer extends Item {
    public static final String ON_DELIVERY = "on-delivery";
    public static final String ON_RETURN = "on-return";
    /** Whatever the last poll returned. */
    public static final String ON_POLL = "on-poll";

    public static final String EXPLICIT = "explicit";

    private final Broker broker;
    private final Step anchor;
    private final Span handler;
    private final Value queue;
    private List<Effect> effects = List.of();

    Consumer(Broker broker, String client, Step anchor, Span handler, Value queue) {
        super(client, anchor.place());
        this.broker = broker;
        this.anchor = anchor;
        this.handler = handler;
        this.queue = queue;
    }

    public String broker() {
        return broker.name();
    }

    /** The call or annotation that subscribes or polls. */
    public Step anchor() {
        return anchor;
    }

    public Span handler() {
        return handler;
    }

    public Value queue() {
        return queue;
    }

    /** What it changes, without its dedup keys. */
    public List<Effect> effects() {
        return effects;
    }

    void has(List<Effect> found) {
        effects = found;
    }

    /** The effect with the largest blast radius, if any is more than a cache's. */
    public Optional<Effect> mainEffect() {
        return Effect.gravest(effects.stream());
    }

    /** The gravest effect of each way through the handler, as where it serves several kinds of message. */
    public Stream<Effect> mainEffects() {
        return effects.stream()
                .filter(effect -> effect.radius() != Radius.CACHE)
                .filter(effect -> effects.stream()
                        .noneMatch(other -> other.radius().compareTo(effect.radius()) < 0
                                && (other.step().reaches(effect.step())
                                        || effect.step().reaches(other.step()))))
                .sorted(Comparator.comparing(Effect::radius));
    }

    public Radius radius() {
        return mainEffect().map(Effect::radius).orElse(Radius.CACHE);
    }

    public boolean replies(Step step, Reply... any) {
        return broker.reply(step).filter(List.of(any)::contains).isPresent();
    }

    public List<Step> replies(Reply... any) {
        return handler.steps().stream().filter(step -> replies(step, any)).toList();
    }

    public List<Step> acks() {
        return replies(Reply.ACK, Reply.ACK_ALL);
    }

    /** Whether the end of the handler counts as an ack. */
    public boolean acksItself() {
        return is(Key.DONE, ON_RETURN) || is(Key.DONE, ON_POLL);
    }

    public Location siteOf(Step step) {
        return handler.siteOf(step);
    }

    /** The declared type of what its handler is given, where that is one of the repository's. */
    public String messageType() {
        return handler.trace().regions().stream()
                .filter(handler::has)
                .flatMap(region -> region.parameters().values().stream())
                .filter(value -> value.isGiven() && !value.typeName().isEmpty())
                .map(Value::typeName)
                .findFirst()
                .orElse("");
    }
}
