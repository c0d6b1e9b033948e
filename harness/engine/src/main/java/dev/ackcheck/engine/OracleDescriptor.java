package dev.ackcheck.engine;

import dev.ackcheck.oracles.Oracle;
import dev.ackcheck.spec.Target;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.support.descriptor.AbstractTestDescriptor;
import org.junit.platform.engine.support.descriptor.FileSource;

/** The test: one oracle on one target. */
final class OracleDescriptor extends AbstractTestDescriptor {
    static final String SEGMENT = "oracle";

    private final Oracle oracle;

    OracleDescriptor(UniqueId parent, Target target, Oracle oracle) {
        // Build tools show only the leaf's name, so it carries the target's too.
        super(
                idOf(parent, oracle),
                target.name() + " " + oracle + " " + oracle.title(),
                FileSource.from(target.file().toFile()));
        this.oracle = oracle;
    }

    static UniqueId idOf(UniqueId parent, Oracle oracle) {
        return parent.append(SEGMENT, oracle.toString());
    }

    Oracle oracle() {
        return oracle;
    }

    @Override
    public Type getType() {
        return Type.TEST;
    }
}
