package dev.ackcheck.scan.rules;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.scan.inventory.Inventory;
import dev.ackcheck.scan.syntax.Words;
import java.util.stream.Stream;

/** A suspicion that source can raise. */
public abstract class Rule {
    private final String defectClass;
    private final Oracle oracle;
    private final String event;
    private final String fix;

    /** @param event what the code breaks under */
    Rule(String defectClass, Oracle oracle, String event, String fix) {
        this.defectClass = defectClass;
        this.oracle = oracle;
        this.event = event;
        this.fix = fix;
    }

    public abstract Stream<Finding> check(Inventory inventory);

    public final String id() {
        return Words.split(getClass().getSimpleName()).replace(' ', '-');
    }

    public final String defectClass() {
        return defectClass;
    }

    public final Oracle oracle() {
        return oracle;
    }

    public final String event() {
        return event;
    }

    public final String fix() {
        return fix;
    }
}
