package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** One layer that tries a failing piece of work again. */
public final class Retry extends Item {
    public static final String BY_HAND = "a loop";

    public static final String NONE = "none";
    public static final String FIXED = "fixed";
    public static final String GROWING = "growing";
    public static final String JITTERED = "jittered";

    private final Span body;
    private final List<Effect> effects;
    private final boolean redelivers;
    private String policy = "";

    Retry(String client, Location place, Span body, List<Effect> effects, boolean redelivers) {
        super(client, place);
        this.body = body;
        this.effects = effects;
        this.redelivers = redelivers;
    }

    public Span body() {
        return body;
    }

    /** What it repeats, reads too. */
    public List<Effect> effects() {
        return effects;
    }

    public Optional<Effect> remoteCall() {
        return effects.stream().filter(Effect::isRemote).min(Comparator.comparing(Effect::radius));
    }

    public Radius radius() {
        return effects.stream()
                .map(Effect::radius)
                .min(Comparator.naturalOrder())
                .orElse(Radius.CACHE);
    }

    /** Whether it is a queue's own, which runs a whole handler again. */
    public boolean redelivers() {
        return redelivers;
    }

    /** The name under which the config holds its settings, which other retries may share. */
    public String policy() {
        return policy;
    }

    Retry named(String name) {
        policy = name;
        return this;
    }
}
