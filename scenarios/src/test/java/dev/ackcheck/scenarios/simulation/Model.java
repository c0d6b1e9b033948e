package dev.ackcheck.scenarios.simulation;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A model target: its program, its queue's settings, and what its target file would declare. */
final class Model {
    enum Sink {
        HTTP,
        ROW,
        EVENT
    }

    enum Entrance {
        QUEUE,
        TRIGGER,
        /** A row is inserted, and a connector sends the change to the queue. */
        CHANGE
    }

    /** When the broker takes back what a consumer has not acked. */
    enum Redelivery {
        ON_DISCONNECT,
        ON_EXPIRY,
        ON_CLAIM
    }

    enum OnSigterm {
        DRAINS,
        DROPS_ITS_WORK,
        CONSUMES_ON
    }

    /** What a queue does at its bound. */
    enum WhenFull {
        UNBOUNDED,
        DROPS_OLDEST,
        REFUSES
    }

    enum Trait {
        /** Every effect bears a key or an identity, by which its sink drops a repeat. */
        IDEMPOTENT,
        NEVER_RENEWS,
        STOPS_RECONNECTING,
        TRANSIENT_MESSAGES,
        /** Only a redelivery counts as the same message. */
        BROKER_IDENTITY,
        HAS_DEADLINES,
        /** It takes all of a backlog, however much it has in hand. */
        FETCHES_ALL
    }

    final Map<String, Sink> effects = new LinkedHashMap<>();
    final List<Step> loops = new ArrayList<>();
    final Entrance entrance;
    final Step handler;
    Redelivery redelivery = Redelivery.ON_DISCONNECT;
    OnSigterm onSigterm = OnSigterm.DRAINS;
    WhenFull whenFull = WhenFull.UNBOUNDED;
    int concurrency = 30;
    private final Set<Trait> traits = EnumSet.noneOf(Trait.class);
    private final List<UnaryOperator<Delays>> bounds = new ArrayList<>();

    Model(Entrance entrance, Step... handler) {
        this.entrance = entrance;
        this.handler = Steps.inTurn(handler);
    }

    /** A consumer whose one effect is a call. */
    static Model charging(Step... handler) {
        return new Model(Entrance.QUEUE, handler).effect(Steps.CHARGE, Sink.HTTP);
    }

    static Model plain() {
        return charging(Steps.call(Steps.CHARGE), Steps.ACK);
    }

    Model effect(String name, Sink sink) {
        effects.put(name, sink);
        return this;
    }

    /** Runs the step again and again beside the handler, with a {@link Slot#SWEEP} before each round. */
    Model looping(Step round) {
        loops.add(round);
        return this;
    }

    Model with(Trait trait) {
        traits.add(trait);
        return this;
    }

    Model with(Redelivery how) {
        redelivery = how;
        return this;
    }

    Model with(OnSigterm how) {
        onSigterm = how;
        return this;
    }

    Model with(WhenFull how) {
        whenFull = how;
        return this;
    }

    Model serial() {
        concurrency = 1;
        return this;
    }

    /** For delays whose sum, past this, would make a correct model broken or a broken one correct. */
    Model bounding(int seconds, Slot... slots) {
        bounds.add(delays -> delays.within(seconds * 1000L, List.of(slots)));
        return this;
    }

    Delays bounded(Delays drawn) {
        Delays delays = drawn;
        for (UnaryOperator<Delays> bound : bounds) {
            delays = bound.apply(delays);
        }
        return delays;
    }

    boolean is(Trait trait) {
        return traits.contains(trait);
    }

    boolean consumes() {
        return entrance != Entrance.TRIGGER;
    }

    List<String> effectsAt(Sink... sinks) {
        return effects.keySet().stream()
                .filter(name -> List.of(sinks).contains(effects.get(name)))
                .toList();
    }
}
