package dev.ackcheck.engine;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.spec.Target;
import org.junit.platform.engine.UniqueId;

/** The test: one oracle on one target. */
final class OracleDescriptor extends TrialDescriptor {
    static final String SEGMENT = "oracle";

    private final Oracle oracle;

    OracleDescriptor(UniqueId parent, Target target, Oracle oracle) {
        super(idOf(parent, oracle), target, oracle + " " + oracle.title());
        this.oracle = oracle;
    }

    static UniqueId idOf(UniqueId parent, Oracle oracle) {
        return parent.append(SEGMENT, oracle.toString());
    }

    Oracle oracle() {
        return oracle;
    }
}
