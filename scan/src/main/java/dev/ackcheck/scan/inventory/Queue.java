package dev.ackcheck.scan.inventory;

import dev.ackcheck.reports.Location;
import dev.ackcheck.scan.flow.Value;
import dev.ackcheck.scan.syntax.Words;

/** A queue, stream or subscription that the repository declares, in code or in config. */
public final class Queue extends Item {
    /** A consumer is often away for longer. */
    static final double SHORT_LIFE_MILLIS = 3_600_000;

    private final String broker;
    private final Value name;

    Queue(Broker broker, String client, Location place, Value name) {
        super(client, place);
        this.broker = broker.name();
        this.name = name;
    }

    public String broker() {
        return broker;
    }

    public Value name() {
        return name;
    }

    /** Whether it is itself where failures go, or waits out a retry. */
    public boolean isSideline() {
        return Words.has(
                Words.split(name.text() + " " + name.path()),
                "\\b(dl[qxt]|dead|deadletter|parking|retry|delay(ed)?|wait|errors?|failed|poison)\\b");
    }

    /** By a constant, or by a variable of the same name. */
    public static boolean same(Value one, Value other) {
        return one.present()
                && (one == other
                        || (one.isConstant()
                                ? one.text().equals(other.text())
                                : !one.path().isEmpty() && one.path().equals(other.path())));
    }
}
